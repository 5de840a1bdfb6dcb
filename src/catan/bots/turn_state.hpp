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

/// When a seat can next build, once the current turn has ended.
struct NextTurn {
    int rolls = 0;  ///< Counts the rolls until then, with the seat's own: from 0 to `most_rolls_to_wait`.
    bool as_partner = false;
};

/// Partners act twice a round, so nobody waits longer than at a table of four.
inline constexpr int most_rolls_to_wait = usual_seats;

inline NextTurn next_turn_of(const PublicState& state, Seat seat) {
    const int ahead = index(seat) - index(state.roller());
    const int to_own_roll = ahead > 0 ? ahead : ahead + state.seats;
    if (!has_partners(state.seats)) return {to_own_roll};
    int to_part = to_own_roll - seats_to_partner;
    if (to_part < (state.partners_part ? 1 : 0)) to_part += state.seats;
    return to_part < to_own_roll ? NextTurn{to_part, true} : NextTurn{to_own_roll};
}

/// The mean number of rolls from one turn of a seat's to its next.
inline float rolls_between_turns(int seats) {
    return has_partners(seats) ? seats / 2.F : seats;
}

/// Evaluations assume that a turn is ending. This makes it the turn that would come before the game's first.
inline void step_back_a_turn(PublicState& first_turn) {
    const Seat last = seat_at(first_turn.seats - 1);
    first_turn.partners_part = has_partners(first_turn.seats);
    first_turn.turn = first_turn.partners_part ? partner_of(last, first_turn.seats) : last;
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
