// Deeds from the Bank, at their price or at auction.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

Move buy_or_decline(const Situation& now, Square deed);
Move bid_or_pass(const Situation& now, const task::Auction& auction);

}  // namespace parlor::monopoly::bots
