#include "monopoly/bots/last_round/last_round.hpp"

#include <algorithm>
#include <vector>

#include "monopoly/bots/decisions/raising_cash.hpp"
#include "monopoly/bots/last_round/final_count.hpp"
#include "monopoly/bots/last_round/last_auction.hpp"
#include "monopoly/bots/last_round/winning_trade.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/bots/search/quick_move.hpp"
#include "monopoly/bots/trading/debt_trades.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

FinalChances chances_after(const Situation& now, const Action& action) {
    return final_chances(now.rules, after_action(now.rules, now.state, action), now.seat);
}

Move leave_or_stay_last(const Situation& now) {
    Move best{{Verb::roll}, why("rolling_helps_count")};
    FinalChances chances = chances_after(now, best.action);
    for (const Verb verb : {Verb::use_jail_card, Verb::pay_fine}) {
        if (!now.allows({verb})) continue;
        const FinalChances outside = chances_after(now, {verb});
        if (!outside.beats(chances)) continue;
        best = {{verb}, why("leaving_helps_count")};
        chances = outside;
    }
    return best;
}

/// Triples offer too many squares to search from them all, so those with the most merit are tried.
Move choose_steps_last(const Situation& now) {
    constexpr std::size_t most_tried = 6;
    std::vector<int> choices;
    for (const int steps : move_choices(now.state.dice)) choices.push_back(steps);
    std::ranges::stable_sort(choices, std::greater{},
                             [&](int steps) { return quick_merit(now.rules, now.state, steps); });
    choices.resize(std::min(choices.size(), most_tried));
    Move move{{.verb = Verb::move}, why("square_helps_count")};
    std::optional<FinalChances> best;
    for (const int steps : choices) {
        const FinalChances chances = chances_after(now, {.verb = Verb::move, .steps = steps});
        if (best && !chances.beats(*best)) continue;
        move.action.steps = steps;
        best = chances;
    }
    return move;
}

/// Steps that the bot could take before it ends its turn, or its lifting of mortgages.
class Plan {
public:
    Plan(const Situation& now, ListedReason reason) : now_(&now), state_(now.state), reason_(reason) {}

    /// Takes the step if the rules allow it, after mortgaging enough of `collateral` to pay `cost`.
    bool add(const Action& step, Money cost = 0, SquareSet collateral = {}) {
        State state = state_;
        std::optional<Action> first = first_;
        while (const auto raise = raise_from(now_->rules, state, now_->seat, cost, collateral)) {
            apply(now_->rules, state, *raise);
            if (!first) first = raise;
        }
        if (check(now_->rules, state, now_->seat, step)) return false;
        state_ = after_action(now_->rules, state, step);
        first_ = first.value_or(step);
        return true;
    }

    const State& state() const { return state_; }
    bool empty() const { return !first_; }
    Move first_move() const { return {*first_, reason_}; }

private:
    const Situation* now_;
    State state_;
    ListedReason reason_;
    std::optional<Action> first_;
};

/// The landings on each square that the rivals who have yet to move can be expected to make.
PerSquare<float> landings_to_come(const Situation& now) {
    PerSquare<float> odds{};
    for (const Seat rival : rivals_of(now.state, now.seat)) {
        if (rival < now.state.turn) continue;
        const PerSquare<float> next = next_turn_odds(now.rules, now.state, rival);
        for (Square square = 0; square < square_count; ++square) odds[square] += next[square];
    }
    return odds;
}

Square next_site(const Rules& rules, const State& state, const PerSquare<float>& odds, SquareSet group) {
    if (!rules.options.even_building) return best_uneven_site(rules, state, odds, group).street;
    const int level = levels_of(state, group).lowest;
    Square best = no_square;
    for (const Square street : group) {
        if (state.level(street) == level && (best == no_square || odds[street] > odds[best])) best = street;
    }
    return best;
}

/// Lifts the group's mortgages and builds on it, as far as cash and `collateral` go.
Plan building_up(const Situation& now, const PerSquare<float>& odds, SquareSet group, SquareSet collateral) {
    Plan plan(now, why("rent_helps_count"));
    for (const Square street : group& now.state.mortgaged)
        plan.add({Verb::unmortgage, street}, lift_cost(now.rules, now.state, street), collateral);
    for (;;) {
        const Square best = next_site(now.rules, plan.state(), odds, group);
        if (best == no_square ||
            !plan.add({Verb::build, best}, now.rules.board[best].house_price, collateral))
            return plan;
    }
}

std::vector<Plan> plans_for(const Situation& now) {
    const Memory::Turn turn = now.turn();
    const SquareSet clear = mortgageable(now.rules, now.state, now.seat) - turn.lifted;
    const SquareSet whole = whole_groups(now.rules.board, now.me().deeds);
    const PerSquare<float> odds = landings_to_come(now);
    std::vector<Plan> plans;
    for (const SquareSet group : now.rules.board.groups) {
        if (turn.sold || !group.meets(whole) || group.meets(turn.mortgaged) || odds[group.front()] == 0)
            continue;
        plans.push_back(building_up(now, odds, group, {}));
        const Plan on_credit = building_up(now, odds, group, clear - group);
        if (on_credit.state() != plans.back().state()) plans.push_back(on_credit);
    }
    for (const Square deed : (now.me().deeds & now.state.mortgaged) - turn.mortgaged) {
        if (odds[deed] == 0) continue;
        plans.emplace_back(now, why("lifting_helps_count")).add({Verb::unmortgage, deed});
    }
    Plan& cashing_in = plans.emplace_back(now, why("cash_breaks_tie"));
    for (const Square deed : clear) cashing_in.add({Verb::mortgage, deed});
    std::erase_if(plans, [](const Plan& plan) { return plan.empty(); });
    return plans;
}

/// The first step of the plan that does best, if any does better than `idle`. A fee has to raise the chance
/// of winning.
std::optional<Move> improve_on(const Situation& now, const FinalChances& idle) {
    const Money worth = net_worth(now.rules, now.state, now.seat);
    std::optional<Move> move;
    FinalChances best = idle;
    for (const Plan& plan : plans_for(now)) {
        const FinalChances chances = final_chances(now.rules, plan.state(), now.seat);
        const bool is_free = net_worth(now.rules, plan.state(), now.seat) == worth;
        if (!chances.beats(best) || !(is_free || chances.is_likelier_than(idle))) continue;
        move = plan.first_move();
        best = chances;
    }
    return move;
}

Move lift_last(const Situation& now) {
    const FinalChances idle = chances_after(now, {Verb::done});
    return (idle.is_win() ? std::nullopt : improve_on(now, idle)).value_or(Move{{Verb::done}, {}});
}

Move finish_last_turn(const Situation& now) {
    const FinalChances idle = chances_after(now, {Verb::end_turn});
    if (idle.is_win()) return {{Verb::end_turn}, {}};
    if (const auto move = improve_on(now, idle)) return *move;
    if (idle.resolution == 0) {
        SeatSet rivals;
        for (const Seat rival : rivals_of(now.state, now.seat)) rivals.insert(rival);
        if (const auto offer = winning_trade(now, rivals - now.turn().approached))
            return {proposal(Verb::offer, *offer), why("only_trade_wins")};
    }
    return {{Verb::end_turn}, {}};
}

std::optional<Move> answer_last(const Situation& now, const task::Trade& trade) {
    const FinalChances accepting = chances_after(now, {Verb::accept});
    if (unpayable_debt(now) != nullptr && !accepting.is_win()) return std::nullopt;
    const FinalChances rejecting = chances_after(now, {Verb::reject});
    if (accepting.is_likelier_than(rejecting)) return Move{{Verb::accept}, why("trade_helps_count")};
    if (rejecting.resolution == 0 && !rejecting.is_win() && trade.counters_left > 0) {
        if (const auto offer = winning_trade(now, SeatSet{trade.offer.from} - now.turn().approached))
            return Move{proposal(Verb::counter, *offer), why("only_better_terms_win")};
    }
    return Move{{Verb::reject}, why("trade_does_not_help_count")};
}

std::optional<Move> settle_last(const Situation& now) {
    if (unpayable_debt(now) != nullptr) return std::nullopt;
    const Action action = passive_move(now.rules, now.state);
    return Move{action, action.verb == Verb::pay_debt ? ListedReason{} : why("least_loss_in_count")};
}

}  // namespace

std::optional<Move> last_round_move(const Situation& now) {
    PARLOR_ASSERT(is_last_round(now.rules, now.state));
    switch (prompt(now.state)) {
        case Prompt::roll: return now.me().in_jail ? leave_or_stay_last(now) : Move{{Verb::roll}, {}};
        case Prompt::move: return choose_steps_last(now);
        case Prompt::buy: return buy_or_decline_last(now);
        case Prompt::bid: return bid_or_pass_last(now);
        case Prompt::debt: return settle_last(now);
        case Prompt::trade: return answer_last(now, *now.state.waiting_for<task::Trade>());
        case Prompt::lift: return lift_last(now);
        default: return finish_last_turn(now);
    }
}

}  // namespace parlor::monopoly::bots
