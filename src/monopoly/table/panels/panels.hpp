// The panels around the board. Each has a source file of its name.
#pragma once

#include "monopoly/table/panels/context.hpp"
#include "scene/hud_areas.hpp"

namespace parlor::monopoly {

/// The chips of the seats and the Bank, and the holdings of the one that is open.
void draw_seats(PanelContext& context, const scene::HudAreas& areas);

/// The action card: who acts and what is asked. It cuts the height that it needs from the bottom of `column`.
void draw_prompt(PanelContext& context, ui::Rect& column);

/// The clock of a time limit and the goal of net worth, if the game has either. It cuts their row from the
/// top of `column`.
void draw_finish_line(PanelContext& context, ui::Rect& column);
/// A bar that is filled to `share`.
void draw_meter(ui::Kit& kit, ui::Rect rect, float share, ui::Color color);

/// The Properties panel, which takes the action card's place.
void draw_manager(PanelContext& context, ui::Rect& column);

/// A deed that was clicked on the board, with what can be done with it. There must be one.
void draw_popover(PanelContext& context, ui::Rect board);

/// A ribbon above the board, for a deal between bots, a completed group, a bankruptcy or the win.
void draw_banner(PanelContext& context, ui::Rect board);

/// The two sides of an offer. A click takes a card out of a draft.
void draw_trade_tray(PanelContext& context, ui::Rect tray, const Offer& offer);

/// What either side of the draft could give, cut from the top of a column each. There must be a draft.
void draw_trade_racks(PanelContext& context, ui::Rect& own_column, ui::Rect& rival_column);

/// Puts a deed in the draft, or takes it out. A new offer can turn to another rival for it.
void pick_for_trade(PanelContext& context, Square deed);

/// Where a deed's card is on its way to `goal`, from wherever it was last.
ui::Rect glide_card(ui::Kit& kit, Square deed, ui::Rect goal, float seconds);

}  // namespace parlor::monopoly
