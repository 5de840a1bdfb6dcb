#include "monopoly/bots/search/bankruptcy_risk.hpp"

#include "monopoly/bots/search/lookahead.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

/// This is just under two throws in 36. A smaller risk is left to the reserves and the playouts.
constexpr double clear_risk = 0.05;

/// `state` must be in the seat's own turn, unless the seat is already bankrupt.
double chance_in_turn(const Rules& rules, State& state, Seat seat, int rolls) {
    // Most lines end here, with nothing more to pay or to play.
    if (rolls == 0 && state.tasks.size() <= 2 && !pending(state).is_chance() &&
        prompt(state) != Prompt::move) {
        const auto* debt = state.waiting_for<task::Debt>();
        if (debt == nullptr) return 0;
        if (debt->payment.payer == seat) return raisable(rules, state, seat) < debt->payment.amount ? 1 : 0;
    }
    state = played_passively(rules, state);
    if (!state.playing(seat)) return 1;
    if (prompt(state) == Prompt::roll && rolls > 0) {
        start_roll(rules, state);
        --rolls;
    }
    if (!pending(state).is_chance()) return 0;
    double chance = 0;
    for_each_outcome(state, [&](const Outcome& outcome, double share) {
        State next = state;
        apply(rules, next, outcome);
        chance += share * chance_in_turn(rules, next, seat, rolls);
    });
    return chance;
}

}  // namespace

double chance_of_bankruptcy(const Rules& rules, const State& state, Seat seat, int rolls) {
    PARLOR_ASSERT(rolls > 0);
    State next = played_passively(rules, state);
    if (!next.playing(seat)) return 1;
    if (next.tasks.empty()) return 0;
    if (next.turn != seat || prompt(next) == Prompt::end_turn) {
        next.turn = seat;
        next.doubles = 0;
        next.tasks.clear();
        next.tasks.push_back(task::StartRoll{});
    }
    return chance_in_turn(rules, next, seat, pending(next).is_chance() ? rolls - 1 : rolls);
}

bool is_clearly_riskier(const Rules& rules, const State& one, const State& other, Seat seat) {
    const double risk = chance_of_bankruptcy(rules, one, seat);
    return risk > clear_risk && risk - chance_of_bankruptcy(rules, other, seat) > clear_risk;
}

bool risks_bankruptcy(const Situation& now, const State& chosen, const State& otherwise) {
    return now.style.looks_ahead && is_clearly_riskier(now.rules, chosen, otherwise, now.seat);
}

}  // namespace parlor::monopoly::bots
