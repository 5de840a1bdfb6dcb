#include "parlor/catan/rules.hpp"

#include "catan/rules/chance.hpp"
#include "catan/rules/referee.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan {

State new_game(const Rules& rules, int seats) {
    if (seats < min_seats || seats > max_seats)
        throw Error("bad_seats", msg("a game has two to six players"));
    State state;
    state.seats = seats;
    state.robber = rules.island.robber_start();
    state.opening = true;
    state.bank = rules.supplies.bank;
    state.deck = rules.supplies.deck;
    state.deck_size = state.deck.size();
    state.tasks.push_back({Prompt::settle, state.turn});
    return state;
}

void apply(const Rules& rules, State& state, const Action& action, EventSink* sink) {
    Referee(rules, state, sink).act(action);
}

[[gnu::flatten]] void apply(const Rules& rules, State& state, const Outcome& outcome, EventSink* sink) {
    std::visit([&](auto chance) { Referee(rules, state, sink).resolve(chance); }, outcome);
}

void adjourn(const Rules& rules, State& state, EventSink* sink) {
    PARLOR_ASSERT(!state.tasks.empty());
    Referee(rules, state, sink).finish(ranking(state)[0], true);
}

Outcome random_outcome(const Rules& /*rules*/, const State& state, Random& random) {
    if (state.prompt() == Prompt::draw) return random_development(state, random);
    if (state.prompt() == Prompt::theft) return random_theft(state, random);
    // Reading a variant whole just after writing it in parts would stall the processor.
    static constexpr auto rolls = [] {
        std::array<Outcome, 36> all;
        for (const int id : RollSet::all()) all[id] = roll_with_id(id);
        return all;
    }();
    return rolls[random_roll_id(state, random)];
}

Event seen_by(SeatSet seats, const Event& event) {
    const auto* theft = std::get_if<event::Stolen>(&event);
    if (theft != nullptr && !seats.meets({theft->seat, theft->victim}))
        return event::Stolen{theft->seat, theft->victim};
    const auto* draw = std::get_if<event::CardDrawn>(&event);
    if (draw != nullptr && !seats.contains(draw->seat)) return event::CardDrawn{draw->seat};
    return event;
}

}  // namespace parlor::catan
