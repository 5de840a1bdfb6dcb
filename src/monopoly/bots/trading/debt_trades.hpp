// Trades a bot out of a debt that it cannot raise. The bot offers each rival the least that will do, at face
// value and then for just the sum that it lacks. It takes a worse deal only when nobody else is left to ask.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The bot's own debt, at its prompt or behind the open offer, if it cannot raise it without a trade.
const Payment* unpayable_debt(const Situation& now);

/// The bot's next offer at the `debt` prompt, or a sale or mortgage that clears the way for that offer.
std::optional<Move> trade_to_pay_debt(const Situation& now, const Payment& debt);

/// Answers an offer while the bot is in debt. The rules allow only terms that cover the debt, so the question
/// is whether better ones can be had.
Move answer_in_debt(const Situation& now, const task::Trade& trade, const Payment& debt);

}  // namespace parlor::monopoly::bots
