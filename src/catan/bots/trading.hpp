// Trades between players.
#pragma once

#include <optional>

#include "catan/bots/situation.hpp"

namespace parlor::catan::bots {

/// A swap that brings a purchase within reach, and that somebody may well take.
std::optional<Move> make_offer(Situation& now);

/// Accepts, counters or rejects.
Move answer_offer(Situation& now);

/// Confirms the best of the answers, or cancels.
Move close_offer(Situation& now);

}  // namespace parlor::catan::bots
