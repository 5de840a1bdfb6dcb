// Expert's offers and counters.
#pragma once

#include "catan/bots/expert/choices.hpp"

namespace parlor::catan::bots {

/// The offer that is expected to gain most, within a bot's manners. The prompt must be `main`.
std::optional<Choice> best_offer(const Situation& situation);
/// The same for a counter to the offer on the table.
std::optional<Choice> best_counter(const Situation& situation);
/// The terms are from the bot's side.
Choice counter_choice(const Situation& situation, const Terms& terms);

}  // namespace parlor::catan::bots
