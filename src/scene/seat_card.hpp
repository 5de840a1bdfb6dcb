// The column at the left of every game: the bank's card, and under it a card for each seat.
#pragma once

#include "feed/seating.hpp"
#include "render/assets.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

struct SeatColumn {
    ui::Rect area;
    float bank_height;
    float seat_height;  ///< A card gets less where four do not fit.

    /// Seat::none is the bank.
    ui::Rect card(Seat seat) const;
};

struct SeatCard {
    Message status;
    ui::Color status_color = ui::color::muted;
    bool acting = false;
    float opacity = 1;
    float score_width = 0;  ///< This much is left free at the right of the name.
    bool tight = false;     ///< A tight card has a smaller avatar and margins.
};

struct SeatRooms {
    ui::Rect score;
    ui::Rect rest;
};

/// Draws the panel, the avatar, the name and the status.
SeatRooms draw_seat_card(ui::Kit& kit, render::Assets& assets, ui::Rect rect, const SeatSetup& seat,
                         const SeatCard& card);

/// Draws the panel and its title, and returns the room under that.
ui::Rect draw_bank_card(ui::Kit& kit, ui::Rect rect, const Message& round);

}  // namespace parlor::scene
