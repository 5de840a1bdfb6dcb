#pragma once

#include "monopoly/table/panels/context.hpp"

namespace parlor::monopoly {

/// What a trade takes from the bottom of the board's area.
inline constexpr float trade_tray_height = 184;

/// The draft, or else an offer that a person has made or must answer.
std::optional<Offer> offer_on_the_table(const GameInfo& game, const PanelState& panels,
                                        const TableView& shown, const TableView& live);

/// Lays out every panel. `pointed` is the square under the pointer.
void run_hud(PanelContext& context, const scene::HudAreas& areas, Pointed pointed);

}  // namespace parlor::monopoly
