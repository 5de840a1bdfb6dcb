#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// The setup screen's players: each one's name, level, colour and token, who starts, and whose dice they
/// throw.
class SeatList {
public:
    SeatList(Context& context, NewGame& new_game) : context_(context), new_game_(new_game) {}

    void run(ui::Rect area);
    /// Call it after all else on the screen.
    void run_dialog();
    /// Why these players cannot start a game; empty if they can.
    Message refusal() const;

private:
    void run_cards(ui::Rect area);
    /// Returns whether the seat is to be removed.
    bool run_card(ui::Rect card, int at);
    void run_portrait(ui::Rect rect, int at);
    void run_starter(ui::Rect area);
    void remove(int at);

    Context& context_;
    NewGame& new_game_;
    std::optional<int> dressing_;  ///< The seat whose token and colour are being chosen.
};

}  // namespace parlor::app
