// The bots. A bot sees its View and its Memory, and nothing else; the same inputs give the same move.
#pragma once

#include "parlor/catan/event.hpp"
#include "parlor/core/bot.hpp"

namespace parlor::catan {

/// What a seat has learned from the events so far. It is rebuilt from them when a game is loaded.
struct Memory {
    int offers_this_turn = 0;

    bool operator==(const Memory&) const = default;
};
static_assert(std::is_trivially_copyable_v<Memory>);

/// Call it for every event, in order, as `seen_by` that seat.
void remember(Memory& memory, Seat seat, const Event& event, const PublicState& after);

/// A legal move for the view's seat, which must be the one to decide.
Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory, const Brief& brief);

}  // namespace parlor::catan
