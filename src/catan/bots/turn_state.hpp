// Small questions about the current turn that several searches ask.
#pragma once

#include "parlor/catan/action.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {

/// `hand` belongs to the current player.
inline bool can_play(const PublicState& state, const Hand& hand, Development card) {
    return !state.card_played && hand.developments[card] > hand.fresh[card];
}

inline bool can_play(const State& state, Development card) {
    return can_play(state, state.hands[state.turn], card);
}

inline bool has_rolled(const PublicState& state) {
    return state.tasks[0].prompt == Prompt::main;
}

/// Counts the other players' turns between the current turn and the seat's next.
inline int turns_before(const PublicState& state, Seat seat) {
    const int ahead = index(seat) - index(state.turn) - 1;
    return ahead < 0 ? ahead + state.seats : ahead;
}

/// Drops whatever the turn is waiting for, including an open offer, and goes to its main prompt.
inline void skip_to_main(PublicState& state) {
    state.tasks.clear();
    state.tasks.push_back({Prompt::main, state.turn});
    state.bargain = {};
}

struct RobberMove {
    Action action;
    SeatSet robbed;
};

/// Lists the current player's ways to move the robber to `hex`.
inline FixedVector<RobberMove, max_seats> robber_moves(const Rules& rules, const PublicState& state,
                                                       Hex hex) {
    const SeatSet victims = victims_at(rules, state, state.turn, hex);
    FixedVector<RobberMove, max_seats> moves;
    if (victims.empty() || rules.options.robber_takes_from_all) {
        moves.push_back({Action::robber(hex, Seat::none), victims});
    } else {
        for (const Seat victim : victims) moves.push_back({Action::robber(hex, victim), {victim}});
    }
    return moves;
}

}  // namespace parlor::catan::bots
