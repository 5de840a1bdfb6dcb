#include "dare/game.hpp"

namespace parlor::dare {
namespace {

using Kind = Pending::Kind;

void tell(Game::EventSink* sink, const Event& event, const State& state) {
    if (sink != nullptr) sink->on_event(event, state);
}

void pass_turn(State& state) {
    state.turn = seat_after(state.turn, state.seats);
    state.round += state.turn == seat_at(0) ? 1 : 0;
    state.next = Kind::card;
    state.pot = 0;
}

}  // namespace

View view_for(SeatSet seats, const State& state) {
    View view{state};
    for (const Seat seat : state.next == Kind::over ? SeatSet::first(state.seats) : seats)
        view.bonuses[seat] = state.bonuses[seat];
    return view;
}

Event event_for(SeatSet seats, const Event& event) {
    const auto* drew = std::get_if<Drew>(&event);
    return drew == nullptr || seats.contains(drew->seat) ? event : Drew{drew->seat, 0};
}

Verdict Game::check(const Rules& /*rules*/, const State& state, Seat seat, const Action& action) {
    if (state.next != Kind::decision) return Refusal{"no_decision", phrase("Nobody has a decision to make.")};
    if (seat != state.turn) return Refusal{"not_your_move", phrase("It is another player's move.")};
    if (action.verb == Verb::stake && (action.stake < 1 || action.stake > highest_stake))
        return Refusal{"bad_stake", phrase("A stake is from 1 to 3.")};
    return std::nullopt;
}

Verdict Game::check(const Rules& /*rules*/, const State& state, const Outcome& outcome) {
    const auto* roll = std::get_if<Roll>(&outcome);
    if (state.next != (roll != nullptr ? Kind::dice : Kind::card))
        return Refusal{"not_pending", phrase("That is not what the game waits for.")};
    const int bonus = roll != nullptr ? 1 : std::get<Bonus>(outcome).points;
    if (bonus < 1 || bonus > highest_bonus || (roll != nullptr && (!roll->valid() || roll->count() != 2)))
        return Refusal{"bad_outcome", phrase("That cannot come up.")};
    return std::nullopt;
}

void Game::apply(const Rules& rules, State& state, const Action& action, EventSink* sink) {
    if (action.verb == Verb::roll) state.next = Kind::dice;
    if (action.verb == Verb::stake) state.stake = action.stake;
    if (action.verb != Verb::bank) return;
    const Banked banked{state.turn, state.pot};
    state.scores[state.turn] += state.pot;
    if (state.scores[state.turn] + state.bonuses[state.turn] >= rules.goal) {
        state.next = Kind::over;
    } else {
        pass_turn(state);
    }
    tell(sink, banked, state);
}

void Game::apply(const Rules& /*rules*/, State& state, const Outcome& outcome, EventSink* sink) {
    state.next = Kind::decision;
    if (const auto* bonus = std::get_if<Bonus>(&outcome)) {
        state.bonuses[state.turn] = bonus->points;
        return tell(sink, Drew{state.turn, bonus->points}, state);
    }
    state.dice = std::get<Roll>(outcome);
    state.pot += state.stake * state.dice.sum();
    if (state.dice.first == 1 || state.dice.second == 1) pass_turn(state);
    tell(sink, Threw{state.pot}, state);
}

void Game::adjourn(const Rules& /*rules*/, State& state, EventSink* /*sink*/) {
    for (const Seat seat : SeatSet::first(state.seats)) {
        if (state.scores[seat] > state.scores[state.turn]) state.turn = seat;
    }
    state.next = Kind::over;
}

Outcome Game::random_outcome(const Rules& /*rules*/, const State& state, Random& random) {
    if (state.next == Kind::card) return Bonus{random.between(1, highest_bonus)};
    const int first = random.between(1, 6);
    return Roll::of(first, random.between(1, 6));
}

std::vector<Action> Game::legal_actions(const Rules& /*rules*/, const State& state) {
    if (state.next != Kind::decision) return {};
    return {{Verb::roll}, {Verb::bank}, {Verb::stake, state.stake % highest_stake + 1}};
}

Decision<Action> Game::decide(const Rules& /*rules*/, const View& view, Memory /*memory*/,
                              const Brief& brief) {
    const int enough = brief.level == Level::easy ? 10 : 20;
    if (view.pot < enough * view.stake) return {{Verb::roll}, reasons.front()};
    return {{Verb::bank}, reasons.back()};
}

}  // namespace parlor::dare
