// Expert's choices when a deed is for sale, and its picture of how an auction goes on.
#pragma once

#include "monopoly/bots/expert/search.hpp"

namespace parlor::monopoly::bots {

/// The ways in which the open auction may end, or else just `state`. Each bidder goes on to the price at
/// which the deed stops raising their own chance. Since people differ, the bot's rivals may also stop at the
/// printed price, or go on to it.
Lines auction_endings(const Search& search, const Situation& now, const State& state);

Choices buying_choices(const Search& search, const Situation& now, const Move& usual);
Choices bidding_choices(const Search& search, const Situation& now, const Move& usual);

}  // namespace parlor::monopoly::bots
