// Passes each prompt to the part of the bot that answers it.
#include "monopoly/bots/choose_move.hpp"

#include "monopoly/bots/advice.hpp"
#include "monopoly/bots/decisions/buying.hpp"
#include "monopoly/bots/decisions/goal.hpp"
#include "monopoly/bots/decisions/investing.hpp"
#include "monopoly/bots/decisions/jail.hpp"
#include "monopoly/bots/decisions/moving.hpp"
#include "monopoly/bots/last_round/final_count.hpp"
#include "monopoly/bots/last_round/last_round.hpp"
#include "monopoly/bots/reasons/explanations.hpp"
#include "monopoly/bots/trading/debt_trades.hpp"
#include "monopoly/bots/trading/offers.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

Move start_turn(const Situation& now) {
    if (now.style.negotiates) {
        if (const auto offer = offer_jail_card(now)) return *offer;
    }
    return now.me().in_jail ? leave_or_stay(now) : Move{{Verb::roll}, {}};
}

/// The bot trades and builds at the end of its turn, after its own roll and before its rivals move.
Move finish_turn(const Situation& now, Random random) {
    const Memory::Turn turn = now.turn();
    const bool cash_is_committed = turn.built || !(turn.lifted | turn.mortgaged).empty();
    if (!cash_is_committed && random.real() < now.style.offer_chance) {
        if (const auto offer = offer_deeds(now)) return *offer;
    }
    return invest(now).value_or(Move{{Verb::end_turn}, {}});
}

Move settle(const Situation& now, const Payment& debt) {
    if (now.me().cash >= debt.amount) return {{Verb::pay_debt}, {}};
    if (raisable(now.rules, now.state, now.seat) >= debt.amount) {
        return {*next_raise(now.rules, now.state, now.seat, debt.amount), why("least_harmful_raise")};
    }
    return trade_to_pay_debt(now, debt).value_or(Move{{Verb::declare_bankruptcy}, why("cannot_pay")});
}

}  // namespace

Move move_in(const Situation& now) {
    const State& state = now.state;
    if (now.style.searches_last_round && is_last_round(now.rules, state)) {
        if (const auto move = last_round_move(now)) return *move;
    }
    if (const auto move = goal_move(now)) return *move;
    switch (prompt(state)) {
        case Prompt::roll: return start_turn(now);
        case Prompt::move: return choose_steps(now);
        case Prompt::buy: return buy_or_decline(now, state.waiting_for<task::Buy>()->square);
        case Prompt::bid: return bid_or_pass(now, *state.waiting_for<task::Auction>());
        case Prompt::debt: return settle(now, state.waiting_for<task::Debt>()->payment);
        case Prompt::trade: return answer_offer(now, *state.waiting_for<task::Trade>());
        case Prompt::lift: return lift_received(now).value_or(Move{{Verb::done}, {}});
        default: return finish_turn(now, now.brief.random);
    }
}

Decision<Action> choose_move(const Rules& rules, const State& state, const Memory& memory, const Brief& brief,
                             const Style& style) {
    PARLOR_ASSERT(prompt(state) != Prompt::none);
    const Style fitted = fitted_to(style, rules.options);
    const Situation now{rules, state, pending(state).seat, memory, fitted, rules.landings(), brief};
    return with_figures(now, move_in(now)).decision();
}

}  // namespace parlor::monopoly::bots
