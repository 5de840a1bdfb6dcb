// The panels around the board. Each has a source file of its name.
#pragma once

#include "monopoly/table/panels/context.hpp"
#include "scene/seat_chip.hpp"

namespace parlor::monopoly {

/// Everyone's cash and holdings, and the Bank.
void draw_seats(PanelContext& context, const scene::HudAreas& areas);

/// Who acts and what is asked. It cuts the height that it needs from the top of `column`.
void draw_prompt(PanelContext& context, ui::Rect& column);

/// A ribbon across the board, for a completed group, jail, a bankruptcy or the win.
void draw_banner(PanelContext& context, ui::Rect board, const Moment& moment);

/// The panel for building, selling and mortgaging.
void draw_manager(PanelContext& context, ui::Rect column);

inline constexpr float least_trade_width = 680;

void toggle_deed(Bundle& side, Square deed);

/// The panel for drafting an offer or a counter. It covers the board, so it opens only when a person asks for
/// it. There must be a draft.
void draw_trade(PanelContext& context, ui::Rect area);

}  // namespace parlor::monopoly
