#include "monopoly/bots/search/lookahead.hpp"

#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/rules/limits.hpp"
#include "parlor/core/assert.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly::bots {

State after_action(const Rules& rules, State state, const Action& action) {
    apply(rules, state, action);
    return state;
}

State raised_at_least_loss(const Rules& rules, State state, Seat seat, Money wanted) {
    while (const auto raise = raise_at_least_loss(rules, state, seat, wanted)) apply(rules, state, *raise);
    return state;
}

State auction_won(const Rules& rules, State state, Seat winner, Money bid) {
    PARLOR_ASSERT(prompt(state) == Prompt::bid);
    auto& auction = std::get<task::Auction>(state.tasks.back());
    auction.passed.values.fill(true);
    auction.bidder = Seat::none;
    if (winner == Seat::none) return after_action(rules, state, {Verb::pass});
    auction.asked = winner;
    return after_action(rules, raised_at_least_loss(rules, state, winner, bid),
                        {.verb = Verb::bid, .amount = bid});
}

Action passive_move(const Rules& rules, const State& state) {
    switch (prompt(state)) {
        case Prompt::buy: return {Verb::decline};
        case Prompt::bid: return {Verb::pass};
        case Prompt::trade: return {Verb::reject};
        case Prompt::lift: return {Verb::done};
        case Prompt::move: return {.verb = Verb::move, .steps = move_choices(state.dice).front()};
        default: break;
    }
    PARLOR_ASSERT(prompt(state) == Prompt::debt);
    const Payment& debt = state.waiting_for<task::Debt>()->payment;
    if (raisable(rules, state, debt.payer) < debt.amount) return {Verb::declare_bankruptcy};
    return raise_at_least_loss(rules, state, debt.payer, debt.amount).value_or(Action{Verb::pay_debt});
}

State played_passively(const Rules& rules, State state) {
    for (Prompt asked = prompt(state);
         asked != Prompt::none && asked != Prompt::roll && asked != Prompt::end_turn; asked = prompt(state)) {
        apply(rules, state, passive_move(rules, state));
    }
    return state;
}

void start_roll(const Rules& rules, State& state) {
    PARLOR_ASSERT(prompt(state) == Prompt::roll);
    if (state.players[state.turn].jail_turns == rolls_in_jail - 1 && state.jail_cards(state.turn) > 0)
        apply(rules, state, Action{Verb::use_jail_card});
    apply(rules, state, Action{Verb::roll});
}

}  // namespace parlor::monopoly::bots
