// The one loop that plays bots against each other: for `simulate`, the tuners and the review.
#pragma once

#include <optional>

#include "parlor/match/match.hpp"

namespace parlor {

/// Plays until the game is over or `last_round` has ended. `draw()` gives each Outcome. `choose(seat)` gives
/// each Action, or nothing to stop before that decision. An illegal step is an Error.
template <Ruleset Game, class Draw, class Choose>
void play_checked(Match<Game>& match, int last_round, Draw draw, Choose choose) {
    while (match.pending().kind != Pending::Kind::over && match.state().round <= last_round) {
        const Pending next = match.pending();
        if (next.is_chance()) {
            require(match.resolve(draw()));
            continue;
        }
        const std::optional<typename Game::Action> action = choose(next.seat);
        if (!action) return;
        require(match.act(next.seat, *action));
    }
}

}  // namespace parlor
