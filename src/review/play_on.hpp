// The review's playout: Medium bots take every seat for a few turns.
#pragma once

#include <limits>
#include <optional>

#include "match/simulation/play_checked.hpp"
#include "review/reviewer.hpp"

namespace parlor::review {

/// Stops at the end of the game, or just before the last of `turns` is ended, and returns that state. Chance
/// is keyed by the round and the mover, so playouts with one `number` meet the same dice from nearby
/// positions, and the gaps between their results owe less to noise.
template <Ruleset Game>
typename Game::State play_on(const typename Game::Rules& rules, const typename Game::State& start,
                             const PerSeat<typename Game::Memory>& memories, int turns, int number,
                             const std::stop_token& stop) {
    using Action = typename Game::Action;
    Match<Game> match(rules, {start, {}}, number, memories);
    match.keep_only_memories_of(SeatSet::first(start.seats));
    const typename Game::State& state = match.state();

    struct TurnStreams {
        Seat mover = Seat::none;
        Random dice{0};
        Random cards{0};
        Random bots{0};
    } current;
    const auto streams = [&]() -> TurnStreams& {
        if (current.mover == state.turn) return current;
        const std::uint64_t turn = std::uint64_t{max_seats} * state.round + index(state.turn);
        const auto stream = [&](Stream use) { return Random(number, use, turn); };
        return current = {state.turn, stream(Stream::dice), stream(Stream::cards), stream(Stream::bot)};
    };

    const auto draw = [&] {
        const bool dice = match.pending().kind == Pending::Kind::dice;
        return Game::random_outcome(rules, state, dice ? streams().dice : streams().cards);
    };
    const auto choose = [&](Seat /*seat*/) -> std::optional<Action> {
        if (stop.stop_requested()) return std::nullopt;
        const Brief brief{.level = Level::medium, .random = Random(streams().bots.next()), .stop = stop};
        const Action action = Game::decide(rules, match.view(), match.memory(), brief).action;
        if (action.verb == decltype(action.verb)::end_turn && --turns <= 0) return std::nullopt;
        return action;
    };
    play_checked(match, std::numeric_limits<int>::max(), draw, choose);
    return state;
}

}  // namespace parlor::review
