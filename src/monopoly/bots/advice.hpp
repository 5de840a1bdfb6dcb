// What the table asks of the bots on a person's behalf.
#pragma once

#include <optional>

#include "parlor/monopoly/bots.hpp"

namespace parlor::monopoly {

/// A bot's answer to "what would it take?".
struct Terms {
    std::optional<Offer> offer;  ///< Empty if the search found no terms that the bot accepts.
    Reason reason;               ///< Why the bot names these terms, or none.
};

/// Terms that the bot `draft.to` accepts if the pending seat offers them now, or counters with them:
/// the draft if it is good enough, or else the draft at the bot's price, or else with more deeds as well.
/// One side of the draft may be empty. `memory` and `level` are the bot's. It can take as long as a decision.
/// Once `stop` is set, as in a Brief, it gives up and names no terms.
Terms terms_for(const Rules& rules, const State& state, const Memory& memory, Level level, const Offer& draft,
                const std::stop_token& stop = {});

/// The least harmful next sale or mortgage toward holding `wanted` in cash; nothing once the seat holds
/// that much, or has nothing left to raise it with. The seat must be at a prompt that allows raising.
std::optional<Action> next_raise(const Rules& rules, const State& state, Seat seat, Money wanted);

}  // namespace parlor::monopoly
