// Many bot games, on any number of threads, with a result that depends only on the seed.
#pragma once

#include <functional>
#include <map>

#include "match/choice.hpp"

namespace parlor {

/// Lists are in the order of the setup's seats, wherever each sat in a given game.
struct Simulation {
    std::int64_t games = 0;
    std::int64_t finished = 0;
    std::int64_t rolls = 0;
    std::int64_t actions = 0;
    double cpu_seconds = 0;
    std::array<std::int64_t, max_seats> wins{};
    /// This alone is in turn order: the wins of whoever played first, second and so on.
    std::array<std::int64_t, max_seats> wins_by_turn{};
    std::array<ThinkTime, max_seats> think{};
    std::map<int, std::int64_t> games_by_rounds;
    std::map<int, std::int64_t> finished_by_turns;

    double median_rounds() const;
};

/// The seats rotate by one each game. `report` is called on this thread now and then with the games done.
Simulation simulate(const Choice& choice, int games, int threads, const std::function<void(int)>& report,
                    const PlayoutTerms& terms = {});

/// Adds to `so_far` the game that would come next in that simulation, and plays it on this thread.
void play_next_game(const Choice& choice, const PlayoutTerms& terms, Simulation& so_far);

}  // namespace parlor
