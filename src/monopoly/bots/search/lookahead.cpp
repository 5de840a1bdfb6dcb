#include "monopoly/bots/search/lookahead.hpp"

#include <map>
#include <tuple>
#include <vector>

#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/bots/search/quick_move.hpp"
#include "monopoly/rules/limits.hpp"
#include "parlor/core/assert.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly::bots {

namespace {

std::vector<LikelyRoll> distinct_rolls(int dice) {
    std::map<std::tuple<bool, int, Speed, int>, LikelyRoll> kinds;
    const int throws = dice == 3 ? 216 : 36;
    for (int thrown = 0; thrown < throws; ++thrown) {
        const Roll roll = Roll::of(thrown / 6 % 6 + 1, thrown % 6 + 1, dice == 3 ? thrown / 36 + 1 : 0);
        const bool chooses = !move_choices(roll).empty();
        const Speed face = chooses || speed_of(roll) == Speed::bonus ? speed_of(roll) : Speed::none;
        const std::tuple kind(roll.doubles(), pips_of(roll), face,
                              chooses ? std::min(roll.first, roll.second) : 0);
        kinds.try_emplace(kind, LikelyRoll{roll}).first->second.chance += 1.0 / throws;
    }
    std::vector<LikelyRoll> rolls;
    rolls.reserve(kinds.size());
    for (const auto& [kind, likely] : kinds) rolls.push_back(likely);
    return rolls;
}

}  // namespace

std::span<const LikelyRoll> likely_rolls(int dice) {
    static const std::vector<LikelyRoll> of_two = distinct_rolls(2);
    static const std::vector<LikelyRoll> of_three = distinct_rolls(3);
    return dice == 3 ? of_three : of_two;
}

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
        case Prompt::move: return {.verb = Verb::move, .steps = quick_steps(rules, state)};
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
