// Chooses a bot's offers, and its answers to other players' offers.
#pragma once

#include <optional>

#include "catan/bots/decisions/situation.hpp"

namespace parlor::catan::bots {

class WinThreats;

/// Whether the trade takes back one of this turn's for no gain, or the bank would do it for the same cards or
/// fewer.
bool is_wasteful(const Situation& situation, const Terms& terms);
/// Lists counters that give the same cards for a different card or for one more, except those already
/// refused.
std::vector<Terms> counters_to(const Situation& situation, const Terms& asked);

/// The answer to the offer on the table, if a win, the bot's manners or its hand leave nothing to weigh.
std::optional<Move> dictated_answer(const Situation& situation, WinThreats& threats);

/// Returns an offer that brings a purchase within reach, if some rival is likely to take one.
std::optional<Move> make_offer(Situation& situation);

/// Accepts, counters or rejects the offer on the table. An offer with "any card" in it is filled in by a
/// counter.
Move answer_offer(Situation& situation);

/// Confirms the best answer to the bot's offer, or cancels the offer.
Move close_offer(Situation& situation);

}  // namespace parlor::catan::bots
