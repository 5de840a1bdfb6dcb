// Makes and answers offers. Every offer is legal, and keeps to the limits of memory.hpp.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The trade of deeds that gains the bot most, of those that the rival should also want.
std::optional<Move> offer_deeds(const Situation& now);

/// An offer to buy a jail card for the bot, or to sell one to a jailed rival, for less than the fine.
std::optional<Move> offer_jail_card(const Situation& now);

Move answer_offer(const Situation& now, const task::Trade& trade);

}  // namespace parlor::monopoly::bots
