#pragma once

#include "parlor/match/match.hpp"

namespace parlor {

struct Sprinter {
    /// Plays on with `Game::yardstick` in every seat, for a game that nobody hears or will save. The memories
    /// keep only what that bot reads.
    template <class Game>
    static void run(Match<Game>& match, int last_round, int last_decision) {
        Game::sprint(match.rules_, match.now_.state, match.now_.progress, match.memories_,
                     {match.seed_, last_round, last_decision});
        match.pending_ = Game::pending(match.state());
    }
};

}  // namespace parlor
