// The goods that Expert thinks of trading.
#pragma once

#include "monopoly/bots/expert/search.hpp"

namespace parlor::monopoly::bots {

/// The exchanges that are worth a look. A lot is all that one side has of a group. Up to two lots go each way
/// of the groups that both are in, which leaves those in fewer hands. A stray lot, of a group that only one
/// side is in, may go for cash alone, or help to pay for a whole group.
std::vector<Offer> exchanges_with(const Situation& now, Seat rival);

/// The deeds that the bot would most like from a debtor who cannot pay, for just the cash that saves them.
std::optional<Offer> rescue_terms(const Search& search, const Situation& now, const Payment& debt);

}  // namespace parlor::monopoly::bots
