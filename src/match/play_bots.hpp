// A whole game of bots at full speed, for simulations and for tuning.
#pragma once

#include <algorithm>
#include <chrono>

#include "match/playout.hpp"

namespace parlor {

/// Plays to the end, or through `stalemate_rounds`, with seeded dice.
/// `decide(seat, view, memory, brief)` gives each Decision; an illegal one is an Error.
template <class Game, class Decide>
Playout play_bots(Match<Game> match, const PerSeat<Level>& levels, Decide decide) {
    using Clock = std::chrono::steady_clock;
    // A yardstick decides faster than the clock can be read, so only a sample of its moves is timed.
    constexpr int yardstick_sample = 61;

    SeatSet remembering;
    for (const Seat seat : SeatSet::first(match.state().seats)) {
        if (levels[seat] != Level::random) remembering.insert(seat);
    }
    match.keep_only_memories_of(remembering);

    Playout result;
    Pending next = match.pending();
    for (; next.kind != Pending::Kind::over && match.state().round <= stalemate_rounds;
         next = match.pending()) {
        if (next.is_chance()) {
            require(match.resolve(match.random_outcome()));
            continue;
        }
        const Level level = levels[next.seat];
        const int stands_for = is_yardstick(level) ? yardstick_sample : 1;
        const bool timed = stands_for == 1 || match.progress().decisions % yardstick_sample == 0;
        const Clock::time_point asked = timed ? Clock::now() : Clock::time_point{};
        const auto decision = decide(next.seat, match.view(), match.memory(), match.brief(level));
        if (timed) {
            const double seconds = std::chrono::duration<double>(Clock::now() - asked).count();
            result.think[next.seat].add({seconds * stands_for, seconds});
        }
        require(match.act(next.seat, decision.action));
    }
    result.winner = next.kind == Pending::Kind::over ? next.seat : Seat::none;
    result.rounds = std::min(match.state().round, stalemate_rounds);
    result.progress = match.progress();
    return result;
}

}  // namespace parlor
