// A playout: Medium bots take every seat for a few turns.
#pragma once

#include "parlor/core/bot.hpp"
#include "parlor/core/error.hpp"
#include "review/reviewer.hpp"

namespace parlor::review {

/// Keeps each seat's memory, as a Match does.
template <class Game>
class Minds final : public Sink<typename Game::Event, typename Game::State> {
public:
    PerSeat<typename Game::Memory> memories;

    void on_event(const typename Game::Event& event, const typename Game::State& after) override {
        for (const Seat seat : SeatSet::first(after.seats))
            Game::remember(memories[seat], seat, Game::seen_by(seat, event), after);
    }
};

/// Stops at the end of the game, or just before the last of `turns` is ended. Chance is keyed by the round
/// and the mover, so playouts with one `number` meet the same dice from nearby positions, and the gaps
/// between their results owe less to noise.
template <class Game>
void play_on(const typename Game::Rules& rules, typename Game::State& state, Minds<Game> minds, int turns,
             int number, const std::stop_token& stop) {
    using Verb = decltype(Game::Action::verb);
    const auto stream = [&](Stream use) {
        return Random(number, use, std::uint64_t{max_seats} * state.round + index(state.turn));
    };
    Seat mover = state.turn;
    Random dice = stream(Stream::dice);
    Random cards = stream(Stream::cards);
    Random whims = stream(Stream::bot);
    for (Pending next = Game::pending(state); next.kind != Pending::Kind::over && !stop.stop_requested();
         next = Game::pending(state)) {
        if (mover != state.turn) {
            mover = state.turn;
            dice = stream(Stream::dice);
            cards = stream(Stream::cards);
            whims = stream(Stream::bot);
        }
        if (next.is_chance()) {
            Random& random = next.kind == Pending::Kind::dice ? dice : cards;
            Game::apply(rules, state, Game::random_outcome(rules, state, random), &minds);
            continue;
        }
        const Brief brief{.level = Level::medium, .random = Random(whims.next()), .stop = stop};
        const auto action =
            Game::decide(rules, Game::view(state, next.seat), minds.memories[next.seat], brief).action;
        if (action.verb == Verb::end_turn && --turns <= 0) return;
        require(Game::check(rules, state, next.seat, action));
        Game::apply(rules, state, action, &minds);
    }
}

}  // namespace parlor::review
