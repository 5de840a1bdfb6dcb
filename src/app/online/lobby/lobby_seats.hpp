#pragma once

#include <set>

#include "app/online/attendance.hpp"
#include "app/screen.hpp"

namespace parlor::app {

/// The lobby's list of seats and watchers, and the dialogs that change a seat.
class LobbySeats {
public:
    LobbySeats(Context& context, guest::Guest& guest);

    /// What the list needs so as not to scroll.
    float height() const;
    void run(ui::Rect area);
    /// Call it after all else on the screen.
    void run_dialog();

private:
    enum class Page : std::uint8_t { sitting, looks, options, naming };

    struct Dialog {
        Page page;
        Seat seat;
        std::size_t seats;  ///< How many there were. With another number, `seat` may mean another.
        std::string name;
    };

    const online::RoomInfo& room() const { return *guest_.room(); }
    bool is_host() const { return is_table_host(guest_); }
    bool is_own(Seat seat) const { return own_seats(guest_).contains(seat); }
    std::vector<const online::Person*> watchers() const;
    bool can_add() const { return is_host() && room().setup.seats.size() < max_seats; }
    void open(Page page, Seat seat, std::string name = {});

    /// Gives a person with a record their own look, once, as far as nobody else has it.
    void greet(Seat seat);
    void run_seat(ui::Rect row, Seat seat);
    void run_portrait(ui::Rect rect, Seat seat);
    void draw_name(ui::Rect area, Seat seat) const;
    void run_watcher(ui::Rect row, const online::Person& person);
    // Each of these returns whether its dialog stays open.
    bool run_naming(Dialog& dialog);
    bool run_looks(Seat seat);
    bool run_options(Seat seat);

    Context& context_;
    guest::Guest& guest_;
    std::optional<Dialog> dialog_;
    std::set<std::string> greeted_;  ///< By name.
};

}  // namespace parlor::app
