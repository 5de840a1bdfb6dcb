// Expert's offers, and its answers to those of others. Each keeps to the manners and the exact checks of
// trading/offers.hpp.
#pragma once

#include "monopoly/bots/expert/search.hpp"

namespace parlor::monopoly::bots {

/// The best few offers that gain both sides. One that is refused leads to the position as it is.
Choices offer_choices(Search& search, const Situation& now);

/// To reject the open offer, to accept it unless an exact check forbids that, and the counters that gain
/// both sides.
Choices answering_choices(Search& search, const Situation& now);

/// Where any legal offer or counter leads. It binds, so the rival takes what gains them, and otherwise the
/// game goes on as `refused`.
Lines proposal_endings(Search search, const Situation& now, const Action& action, Lines refused);

}  // namespace parlor::monopoly::bots
