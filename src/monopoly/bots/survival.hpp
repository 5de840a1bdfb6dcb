// Trading out of a debt that the bot cannot raise. It asks each rival for the least that will do, at face
// value and then for just the sum that it lacks. It takes a worse deal only when nobody else is left to ask.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The bot's own debt, at its prompt or behind the open offer, if it cannot raise it without a trade.
const Payment* ruinous_debt(const Situation& now);

/// At the `debt` prompt: the next offer, or a sale or mortgage that clears the way for it.
std::optional<Move> trade_to_survive(const Situation& now, const Payment& debt);

/// The rules allow only terms that cover the debt, so the question is whether better ones can be had.
Move answer_in_debt(const Situation& now, const task::Trade& trade, const Payment& debt);

}  // namespace parlor::monopoly::bots
