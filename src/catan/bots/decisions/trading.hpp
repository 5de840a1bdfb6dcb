// Chooses a bot's offers, and its answers to other players' offers.
#pragma once

#include <optional>

#include "catan/bots/decisions/situation.hpp"

namespace parlor::catan::bots {

/// Returns an offer that brings a purchase within reach, if some rival is likely to take one.
std::optional<Move> make_offer(Situation& situation);

/// Accepts, counters or rejects the offer on the table. An offer with "any card" in it is filled in by a
/// counter.
Move answer_offer(Situation& situation);

/// Confirms the best answer to the bot's offer, or cancels the offer.
Move close_offer(Situation& situation);

}  // namespace parlor::catan::bots
