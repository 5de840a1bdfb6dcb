#include "monopoly/bots/last_round.hpp"

#include <vector>

#include "monopoly/bots/final_count.hpp"
#include "monopoly/bots/last_auction.hpp"
#include "monopoly/bots/lookahead.hpp"
#include "monopoly/bots/raising.hpp"
#include "monopoly/bots/survival.hpp"
#include "monopoly/bots/winning_trade.hpp"

namespace parlor::monopoly::bots {
namespace {

Prospect prospect_after(const Situation& now, const Action& action) {
    return prospect_of(now.rules, after_action(now.rules, now.state, action), now.seat);
}

Move leave_or_stay_last(const Situation& now) {
    Move best{{Verb::roll}, "rolling gives the best chance in the final count"};
    Prospect prospect = prospect_after(now, best.action);
    for (const Verb verb : {Verb::use_jail_card, Verb::pay_fine}) {
        if (!now.allows({verb})) continue;
        const Prospect outside = prospect_after(now, {verb});
        if (!outside.beats(prospect)) continue;
        best = {{verb}, "leaving jail gives the best chance in the final count"};
        prospect = outside;
    }
    return best;
}

/// Steps that the bot could take before it ends its turn, or its lifting of mortgages.
class Plan {
public:
    Plan(const Situation& now, std::string_view reason) : now_(&now), state_(now.state), reason_(reason) {}

    /// Takes the step if the rules allow it, after mortgaging some of `collateral` if that makes them.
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
    std::string_view reason_;
    std::optional<Action> first_;
};

/// The landings on each square that the rivals who have yet to move can be expected to make.
PerSquare<float> landings_to_come(const Situation& now) {
    PerSquare<float> odds{};
    for (const Seat rival : rivals_of(now.state, now.seat)) {
        if (rival < now.state.turn) continue;
        const PerSquare<float> next = next_turn_odds(now.rules.board, now.state.players[rival].square);
        for (Square square = 0; square < square_count; ++square) odds[square] += next[square];
    }
    return odds;
}

/// Lifts the group's mortgages and builds on it, as far as cash and `collateral` go.
Plan building_up(const Situation& now, const PerSquare<float>& odds, SquareSet group, SquareSet collateral) {
    Plan plan(now, "more rent here helps in the final count");
    for (const Square street : group& now.state.mortgaged)
        plan.add({Verb::unmortgage, street}, lift_cost(now.rules, now.state, street), collateral);
    for (;;) {
        const int level = levels_of(plan.state(), group).lowest;
        Square best = no_square;
        for (const Square street : group) {
            if (plan.state().level(street) == level && (best == no_square || odds[street] > odds[best]))
                best = street;
        }
        if (!plan.add({Verb::build, best}, now.rules.board[best].house_price, collateral)) return plan;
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
        plans.emplace_back(now, "the deed's rent may yet decide the final count")
            .add({Verb::unmortgage, deed});
    }
    Plan& cashing_in = plans.emplace_back(now, "cash breaks a tie in the final count");
    for (const Square deed : clear) cashing_in.add({Verb::mortgage, deed});
    std::erase_if(plans, [](const Plan& plan) { return plan.empty(); });
    return plans;
}

/// The first step of the plan that does best, if any does better than `idle`. A fee has to raise the chance
/// of winning.
std::optional<Move> improve_on(const Situation& now, const Prospect& idle) {
    const Money worth = net_worth(now.rules, now.state, now.seat);
    std::optional<Move> move;
    Prospect best = idle;
    for (const Plan& plan : plans_for(now)) {
        const Prospect prospect = prospect_of(now.rules, plan.state(), now.seat);
        const bool is_free = net_worth(now.rules, plan.state(), now.seat) == worth;
        if (!prospect.beats(best) || !(is_free || prospect.is_likelier_than(idle))) continue;
        move = plan.first_move();
        best = prospect;
    }
    return move;
}

Move lift_last(const Situation& now) {
    const Prospect idle = prospect_after(now, {Verb::done});
    return (idle.is_win() ? std::nullopt : improve_on(now, idle)).value_or(Move{{Verb::done}, {}});
}

Move finish_last_turn(const Situation& now) {
    const Prospect idle = prospect_after(now, {Verb::end_turn});
    if (idle.is_win()) return {{Verb::end_turn}, {}};
    if (const auto move = improve_on(now, idle)) return *move;
    if (idle.resolution == 0) {
        SeatSet rivals;
        for (const Seat rival : rivals_of(now.state, now.seat)) rivals.insert(rival);
        if (const auto offer = winning_trade(now, rivals - now.turn().approached))
            return {proposal(Verb::offer, *offer), "only a trade can now win the final count"};
    }
    return {{Verb::end_turn}, {}};
}

std::optional<Move> answer_last(const Situation& now, const task::Trade& trade) {
    const Prospect accepting = prospect_after(now, {Verb::accept});
    if (ruinous_debt(now) != nullptr && !accepting.is_win()) return std::nullopt;
    const Prospect rejecting = prospect_after(now, {Verb::reject});
    if (accepting.is_likelier_than(rejecting)) return Move{{Verb::accept}, "it helps in the final count"};
    if (rejecting.resolution == 0 && !rejecting.is_win() && trade.counters_left > 0) {
        if (const auto offer = winning_trade(now, SeatSet{trade.offer.from} - now.turn().approached))
            return Move{proposal(Verb::counter, *offer), "only better terms can now win the final count"};
    }
    return Move{{Verb::reject}, "it would not help in the final count"};
}

std::optional<Move> settle_last(const Situation& now) {
    if (ruinous_debt(now) != nullptr) return std::nullopt;
    const Action action = passive_move(now.rules, now.state);
    return Move{action, action.verb == Verb::pay_debt ? "" : "it costs least in the final count"};
}

}  // namespace

std::optional<Move> last_round_move(const Situation& now) {
    switch (prompt(now.state)) {
        case Prompt::roll: return now.me().in_jail ? leave_or_stay_last(now) : Move{{Verb::roll}, {}};
        case Prompt::buy: return buy_or_decline_last(now);
        case Prompt::bid: return bid_or_pass_last(now);
        case Prompt::debt: return settle_last(now);
        case Prompt::trade: return answer_last(now, *now.state.waiting_for<task::Trade>());
        case Prompt::lift: return lift_last(now);
        default: return finish_last_turn(now);
    }
}

}  // namespace parlor::monopoly::bots
