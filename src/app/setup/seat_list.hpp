#pragma once

#include "app/setup/known_people.hpp"

namespace parlor::app {

/// The setup screen's players: each one's name, level, colour and token, who starts, and whose dice they
/// throw or where their table is.
class SeatList {
public:
    SeatList(Context& context, NewGame& new_game)
        : context_(context), new_game_(new_game), known_(context, new_game) {}

    void run(ui::Rect area);
    /// Call it after all else on the screen.
    void run_dialog();
    /// Why these players cannot start a game; empty if they can.
    Message refusal() const;

private:
    void run_cards(ui::Rect area);
    /// Returns whether the seat is to be removed.
    bool run_card(ui::Rect card, int at);
    void run_name(ui::Rect row, int at);
    void run_adding(ui::Rect row);
    void run_hosting(ui::Rect area);
    bool is_remote(int at) const { return new_game_.remote.contains(seat_at(at)); }
    Message name_of(int at) const;
    void run_portrait(ui::Rect rect, int at);
    void run_starter(ui::Rect area);
    void remove(int at);

    Context& context_;
    NewGame& new_game_;
    KnownPeople known_;
    std::optional<int> dressing_;  ///< The seat whose token and colour are being chosen.
};

}  // namespace parlor::app
