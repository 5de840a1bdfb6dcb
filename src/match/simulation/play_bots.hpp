// A whole game of bots at full speed, for simulations and for tuning.
#pragma once

#include <algorithm>

#include "match/simulation/last_round.hpp"
#include "match/simulation/sprinter.hpp"
#include "match/simulation/stopwatch.hpp"

namespace parlor {

/// What the pending seat may know: its view, or the state itself in a game that hides nothing.
template <class Game>
decltype(auto) sight_of(const Match<Game>& match) {
    if constexpr (requires { requires Game::hides_nothing; }) {
        return match.state();
    } else {
        return match.view();
    }
}

/// Whether the game has a faster way to play these seats.
template <class Game>
bool can_sprint(const Match<Game>& match, const PerSeat<Level>& levels) {
    if constexpr (requires { Game::sprint; }) {
        return std::all_of(levels.values.begin(), levels.values.begin() + match.state().seats,
                           [](Level level) { return level == Game::yardstick; });
    }
    return false;
}

/// Plays to the end, or through `last_round_for_bots`, with seeded dice.
/// `decide(seat, sight, memory, brief)` gives each Decision; an illegal one is an Error. A bot is not
/// asked for a `habit` move, nor a yardstick during a sprint.
template <class Game, class Decide>
[[gnu::flatten]] Playout play_bots(Match<Game> match, const PerSeat<Level>& levels, Decide decide) {
    SeatSet remembering;
    for (const Seat seat : SeatSet::first(match.state().seats)) {
        if (levels[seat] != Level::random) remembering.insert(seat);
    }
    match.keep_only_memories_of(remembering);
    const bool sprints = can_sprint(match, levels);
    // A yardstick decides faster than the clock can be read, so only a sample of its moves is timed.
    const int yardstick_sample = sprints ? 1009 : 251;

    // With the seed at hand, the compiler works out each stream's key once and not at every step.
    const std::uint64_t seed = match.seed();
    int until_sample = 1 + static_cast<int>(seed % yardstick_sample);
    const int last_round = last_round_for_bots(Game::round_limit(match.rules()));
    Playout result;
    Pending next = match.pending();
    for (; next.kind != Pending::Kind::over && match.state().round <= last_round; next = match.pending()) {
        if (next.is_chance()) {
            match.resolve_at_random(seed);
            continue;
        }
        if constexpr (requires { Game::sprint; }) {
            if (sprints && until_sample > 1) {
                Sprinter::run(match, last_round, match.progress().decisions + until_sample - 1);
                until_sample = 1;
                continue;
            }
        }
        const Level level = levels[next.seat];
        if constexpr (requires { Game::habit; }) {
            if (!sprints && Game::acts_by_habit(match.state(), level)) {
                require(match.act(next.seat, Game::habit));
                if (match.pending().is_chance()) match.resolve_at_random(seed);
                continue;
            }
        }
        // The baseline draws no random numbers.
        const Brief brief = level == Level::baseline ? Brief{level} : match.brief(level, seed);
        if (is_yardstick(level) && --until_sample > 0) {
            require(match.act(next.seat, decide(next.seat, sight_of(match), match.memory(), brief).action));
            continue;
        }
        if (is_yardstick(level)) until_sample = yardstick_sample;
        const Stopwatch stopwatch(level);
        const auto decision = decide(next.seat, sight_of(match), match.memory(), brief);
        result.think[next.seat].add(stopwatch.read(is_yardstick(level) ? yardstick_sample : 1));
        require(match.act(next.seat, decision.action));
    }
    result.winner = next.kind == Pending::Kind::over ? next.seat : Seat::none;
    result.rounds = std::min(match.state().round, last_round);
    result.progress = match.progress();
    return result;
}

}  // namespace parlor
