#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Of the trades with one of these rivals that would win the bot the final count, the one that costs the
/// rival least. No dice or cards may be left. Seats that are left in peace are not considered.
std::optional<Offer> winning_trade(const Situation& now, SeatSet rivals);

}  // namespace parlor::monopoly::bots
