// Discards and answers to an offer, which people give all at once though the rules take them in turn.
#pragma once

#include <algorithm>

#include "parlor/catan/state.hpp"

namespace parlor::catan {

/// The seats that have the pending seat's question waiting for them.
inline SeatSet asked_early(const PublicState& state) {
    SeatSet seats;
    if (state.prompt() != Prompt::discard && state.prompt() != Prompt::trade) return seats;
    for (const Task& task : state.tasks) {
        if (task.prompt == state.prompt() && task != state.tasks.back()) seats.insert(task.seat);
    }
    return seats;
}

inline bool is_yet_to_answer(const PublicState& state, Seat seat) {
    return std::ranges::find(state.tasks, Task{Prompt::trade, seat}) != state.tasks.end();
}

/// Puts the seat's discard or answer first, if it has one waiting.
template <std::derived_from<PublicState> Table>
Table as_if_asked(Table state, Seat seat) {
    const auto own = std::ranges::find(state.tasks, Task{state.prompt(), seat});
    if (own != state.tasks.end()) std::rotate(own, own + 1, state.tasks.end());
    return state;
}

/// The seat whose offer is on the table, or Seat::none.
inline Seat offer_maker(const PublicState& state) {
    return state.prompt() == Prompt::trade || state.prompt() == Prompt::confirm ? state.turn : Seat::none;
}

}  // namespace parlor::catan
