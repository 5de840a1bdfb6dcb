// Where the interface floats over the table.
#pragma once

#include <functional>

#include "parlor/core/seat.hpp"
#include "scene/online/company.hpp"
#include "ui/rect.hpp"

namespace parlor::scene {

inline constexpr int most_seats_shown = 6;

struct HudAreas {
    /// The left column. The seats' chips hang from its top.
    ui::Rect left;
    /// The room between the columns, for a hand at its bottom and for a trade.
    ui::Rect board;
    /// The right column, under the toolbar. The last events hang from its top, and the action card stands on
    /// its bottom.
    ui::Rect right;
    int seats = 0;
    Company company;
    Seat thinker = Seat::none;  ///< A bot that keeps the table waiting.
    /// Draws what all games share: the last events, the log, tips and the hint. A game calls it with what the
    /// action card has left of `right`, before it draws anything that floats or is modal.
    std::function<void(ui::Rect)> draw_shared = [](ui::Rect) {};

    /// Seat::none is the bank, whose chip is slim and comes last.
    ui::Rect chip(Seat seat) const;
    /// What the chips leave of the left column.
    ui::Rect under_chips() const;
};

}  // namespace parlor::scene
