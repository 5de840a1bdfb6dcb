// The chips at the top left of every game: one for each seat, and one for the bank.
#pragma once

#include "feed/seating.hpp"
#include "render/assets.hpp"
#include "scene/hud_areas.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

struct SeatChip {
    Message score;  ///< Cash or points.
    ui::Color score_color = ui::color::text;
    bool acting = false;
    float opacity = 1;
};

struct ChipRoom {
    ui::Rect counts;  ///< One low row, for the few counts that matter.
    bool open;        ///< The pointer or the focus is on the chip, so the game shows the full holdings.
};

/// Draws the panel, the portrait, the name and the score. The widget's id is seat.N.
ChipRoom draw_seat_chip(ui::Kit& kit, render::Assets& assets, const HudAreas& areas, const Seating& seating,
                        Seat seat, const SeatChip& chip);

/// Draws the panel and the round. The widget's id is bank.
ChipRoom draw_bank_chip(ui::Kit& kit, const HudAreas& areas, const Message& round);

/// Floats a panel beside an open chip, headed by the seat's name, who plays it and `note`, and calls `draw`
/// with `size` of room under that. Call it after everything that it may cover.
void draw_holdings(ui::Kit& kit, const HudAreas& areas, const Seating& seating, Seat seat, glm::vec2 size,
                   const Message& note, const std::function<void(ui::Rect)>& draw);

}  // namespace parlor::scene
