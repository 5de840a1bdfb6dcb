// Makes and answers offers. Every offer is legal, and keeps to the limits of memory.hpp.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Whether the rules allow this offer or counter, and the bot's manners too.
bool may_propose(const Situation& now, Verb verb, const Offer& offer);

/// The rivals who take offers, and have had their pause after a refusal.
FixedVector<Seat, max_seats> approachable_rivals(const Situation& now);

/// A reason against a trade that the evaluation likes. The evaluation goes by averages, and does not see whom
/// the very next roll can bankrupt, nor who is about to reach the goal.
std::optional<ListedReason> objection(const Situation& now, const Offer& terms);

/// The trade of deeds that gains the bot most, of those that the rival should also want.
std::optional<Move> offer_deeds(const Situation& now);

/// An offer to buy a jail card for the bot, or to sell one to a jailed rival, for less than the fine.
std::optional<Move> offer_jail_card(const Situation& now);

/// The answer to the open offer, if a debt or the bot's own word settles it.
std::optional<Move> settled_answer(const Situation& now, const task::Trade& trade);

Move answer_offer(const Situation& now, const task::Trade& trade);

}  // namespace parlor::monopoly::bots
