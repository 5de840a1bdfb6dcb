// Decides whether to buy a deed from the Bank, and what to bid for it at auction.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

Move buy_or_decline(const Situation& now, Square deed);
Move bid_or_pass(const Situation& now, const task::Auction& auction);

/// The least bid in the open auction that none of this seat's rivals who are still in it could beat.
Money unbeatable_bid(const Rules& rules, const State& state, Seat seat);

/// The bot's next bid. It opens at half the price and rises by a tenth of it or more, so that auctions are
/// short. A bot that looks ahead stops at the unbeatable bid.
Money usual_bid(const Situation& now);

/// The reason to want a deed that has this role, or `otherwise` for an ordinary one.
ListedReason reason_to_want(DeedRole role, ListedReason otherwise);

}  // namespace parlor::monopoly::bots
