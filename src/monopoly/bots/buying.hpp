// Deeds from the Bank, at their price or at auction.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

Move buy_or_decline(const Situation& now, Square deed);
Move bid_or_pass(const Situation& now, const task::Auction& auction);

/// The least bid in the open auction that none of this seat's rivals who are still in it could beat.
Money unbeatable_bid(const Rules& rules, const State& state, Seat seat);

/// A step that ends the auction soon: half the price to open, then a tenth of the price or more. A bot that
/// calculates stops at the unbeatable bid.
Money usual_bid(const Situation& now);

}  // namespace parlor::monopoly::bots
