// Plays out the last round of a game with a limit through the real rules, to the final count and its
// tie-break.
#pragma once

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {

inline bool is_last_round(const Rules& rules, const State& state) {
    return state.round == last_round(rules, state);
}

/// Whether the game ends with the present turn.
bool is_last_turn(const Rules& rules, const State& state);

/// One seat's prospects in the final count.
struct FinalChances {
    double chance = 0;  ///< The chance of winning.
    double lead = 0;    ///< The mean of its final net worth less its richest rival's.
    /// A smaller difference in `chance` may be noise. 0 if no dice or cards are left.
    double resolution = 0;

    bool is_win() const;
    bool is_loss() const { return chance == 0; }
    bool is_likelier_than(const FinalChances& other) const;
    /// Whether a win is likelier here, or is as likely and comes with a greater lead.
    bool beats(const FinalChances& other) const;
};

/// Follows every throw and card that is left, but for the rarest lines, which are sampled. Nobody trades or
/// builds on the way, and debts are raised at the least loss. An auction goes to whoever can bid most
/// without selling buildings, for what it takes to outbid the rest.
FinalChances final_chances(const Rules& rules, const State& state, Seat seat);

}  // namespace parlor::monopoly::bots
