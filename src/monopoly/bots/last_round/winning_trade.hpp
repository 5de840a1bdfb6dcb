#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Finds the trade with one of these rivals that wins the final count at the least cost to the rival. No dice
/// or cards may be left. Seats that want no offers are skipped.
std::optional<Offer> winning_trade(const Situation& now, SeatSet rivals);

}  // namespace parlor::monopoly::bots
