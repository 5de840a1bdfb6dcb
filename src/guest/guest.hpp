// This program's place at a table that a host runs: it joins, comes back by itself, and checks all that it is
// sent.
#pragma once

#include <deque>

#include "guest/mirrored_game.hpp"
#include "net/link.hpp"
#include "net/service.hpp"
#include "online/room_info.hpp"

namespace parlor::guest {

/// All that it takes to get to a table, and back.
struct Ticket {
    std::string table;
    std::string token;  ///< Empty before the first join.
    std::string name;
    bool watch = false;

    bool operator==(const Ticket&) const = default;
};

/// A table to make.
struct NewTable {
    const GameKind* kind = nullptr;
    Setup setup;
    online::TableSettings settings;
    /// The human seats that are played at this screen, under the setup's names. With none, it only shows the
    /// game.
    SeatSet here;
    /// The dial leads to a host in this program. Only then is the setup's seed sent, to lay the board out.
    bool at_own_host = false;
};

struct ChatLine {
    std::string name;  ///< Empty for a notice of the table's own.
    Seat seat = Seat::none;
    std::string text;
};

/// Nothing happens between calls of `poll`, and no function waits.
class Guest {
public:
    enum class Stage : std::uint8_t {
        arriving,  ///< It has not been at the table yet.
        present,
        returning,  ///< The link is down, and it keeps trying.
        /// It has stopped trying, and `trouble` says why. The ticket may work again, after `try_again`.
        stopped,
        /// The same, but the table is gone or no longer knows the ticket.
        turned_away
    };

    Guest(std::vector<MirroredGame> games, net::Dial dial, Ticket ticket);
    /// Makes a table with a lobby, and joins it as its host. `name` is for a screen that has no seat.
    Guest(std::vector<MirroredGame> games, net::Dial dial, const NewTable& table, std::string name);
    /// The seats stay its own.
    ~Guest();
    Guest(const Guest&) = delete;
    Guest& operator=(const Guest&) = delete;

    /// Takes in what has come, and connects again when that is due. Returns whether anything has changed.
    /// It does a few milliseconds' work at most, so after a change it should soon be called again. Without a
    /// token, a link that fails stops it.
    bool poll(net::Clock::time_point now = net::Clock::now());
    void try_again();

    Stage stage() const;
    /// Why the link is down, or why the host cannot go on. Empty if all is well.
    Message trouble() const;
    /// Once for each move, command or request below that the host has refused, or may not have heard.
    std::optional<Message> take_refusal();
    const Ticket& ticket() const;
    /// Null until the host has first described it.
    const online::RoomInfo* room() const;
    const std::deque<ChatLine>& chat() const;
    /// How many lines have come live, and not as the past that follows a join.
    std::size_t lines_heard() const;
    /// The seats whose answer is awaited, and what is left of a seat's turn clock as of the last poll.
    SeatSet awaited() const;
    std::optional<double> seconds_to_answer(Seat seat) const;

    /// The game at the table, once all of it so far has come. A rematch, or a change of this screen's seats,
    /// makes another; the earlier one then hears no more, and stays here until that one has all come.
    std::shared_ptr<Mirror> game() const;
    /// The whole of a finished game, which is fetched and checked as soon as it is over. Null until then.
    std::shared_ptr<const Session> record() const;

    // The requests of docs/network-protocol.md.
    void sit(const std::string& name, Seat seat = Seat::none);
    void stand(Seat seat);
    /// Sends the name, colour and token.
    void change_look(Seat seat, const SeatSetup& look);
    void set_ready(bool ready);
    void say(const std::string& text);
    void come_back();
    /// The stage is `turned_away` once the host has agreed.
    void leave();
    // These are the host's.
    void start();
    void change_settings(const online::TableSettings& settings);
    void change_rules(const Setup& setup);
    void give_seat(Seat seat, Controller controller);
    void add_seat(Controller controller);
    void drop_seat(Seat seat);
    void remove(int person);
    void end_game();
    void close_table();

private:
    struct Visit;
    std::unique_ptr<Visit> visit_;
};

}  // namespace parlor::guest
