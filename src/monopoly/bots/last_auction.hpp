// Deeds from the Bank in the last round, where each counts its price whatever was paid for it.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

Move buy_or_decline_last(const Situation& now);
Move bid_or_pass_last(const Situation& now);

}  // namespace parlor::monopoly::bots
