// The last round under a round limit, played out through the real rules to their own count and tie-break.
#pragma once

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {

inline bool is_last_round(const Rules& rules, const State& state) {
    return state.round == rules.options.round_limit;
}

/// Whether the game ends with the present turn.
bool is_last_turn(const Rules& rules, const State& state);

/// How the game ends for one seat.
struct Prospect {
    double chance = 0;  ///< Of winning.
    double lead = 0;    ///< The mean of its final net worth less its richest rival's.
    double resolution =
        0;  ///< A smaller difference in `chance` may be noise. 0 if no dice or cards are left.

    bool is_win() const;
    bool is_loss() const { return chance == 0; }
    bool is_likelier_than(const Prospect& other) const;
    /// Likelier, or no less likely and with a greater lead.
    bool beats(const Prospect& other) const;
};

/// Follows every throw and card that is left, but for the rarest lines, which are sampled. Nobody trades or
/// builds on the way, and debts are raised at the least loss. An auction goes to whoever can bid most
/// without selling buildings, for what it takes to outbid the rest.
Prospect prospect_of(const Rules& rules, const State& state, Seat seat);

}  // namespace parlor::monopoly::bots
