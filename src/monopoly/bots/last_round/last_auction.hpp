// Buying and bidding in the last round, where a deed counts at its price, whatever was paid for it.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

Move buy_or_decline_last(const Situation& now);
Move bid_or_pass_last(const Situation& now);

}  // namespace parlor::monopoly::bots
