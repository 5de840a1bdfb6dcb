// The cards that make up a person's record in one game.
#pragma once

#include "app/records/parts.hpp"

namespace parlor::app {

/// Games, wins, accuracy and rating.
void draw_record_figures(ui::Kit& kit, ui::Rect row, const records::Record& record);
/// The level to play next, and where the rating stands among the bots'.
void draw_ladder_card(ui::Kit& kit, ui::Rect card, const records::Rating& rating, const SeatSetup& look);
/// `id` is that of its list, which scrolls.
void draw_rivalry_card(ui::Kit& kit, std::string_view id, ui::Rect card, const records::Record& record);

struct AccuracyCard {
    const records::Record& record;
    ui::Color color;
    bool judging = false;  ///< More games may get an accuracy soon.
    std::function<bool(const records::Showing&)> is_saved;
};

/// Returns the saved game that was clicked, if any.
const records::Showing* run_accuracy_card(ui::Kit& kit, ui::Rect card, const AccuracyCard& shown);

}  // namespace parlor::app
