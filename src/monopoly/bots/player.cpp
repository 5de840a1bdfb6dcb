// Which question each prompt raises, and in what order.
#include "monopoly/bots/player.hpp"

#include "monopoly/bots/advice.hpp"
#include "monopoly/bots/buying.hpp"
#include "monopoly/bots/final_count.hpp"
#include "monopoly/bots/investing.hpp"
#include "monopoly/bots/jail.hpp"
#include "monopoly/bots/last_round.hpp"
#include "monopoly/bots/survival.hpp"
#include "monopoly/bots/trading.hpp"

namespace parlor::monopoly::bots {
namespace {

Move start_turn(const Situation& now) {
    if (now.style.haggles) {
        if (const auto offer = offer_jail_card(now)) return *offer;
    }
    return now.me().in_jail ? leave_or_stay(now) : Move{{Verb::roll}, {}};
}

/// Trading and building wait until now: its own roll is behind it, and the rivals have yet to move.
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
        return {*next_raise(now.rules, now.state, now.seat, debt.amount),
                "it is the least harmful way to raise the debt"};
    }
    return trade_to_survive(now, debt).value_or(
        Move{{Verb::declare_bankruptcy}, "the debt cannot be raised"});
}

}  // namespace

Move choose_move(const Rules& rules, const State& state, const Memory& memory, const Brief& brief,
                 const Style& style) {
    const Situation now{rules, state, pending(state).seat, memory, style, rules.board.landings, brief};
    if (style.plays_for_the_count && is_last_round(rules, state)) {
        if (const auto move = last_round_move(now)) return *move;
    }
    switch (prompt(state)) {
        case Prompt::roll: return start_turn(now);
        case Prompt::buy: return buy_or_decline(now, state.waiting_for<task::Buy>()->square);
        case Prompt::bid: return bid_or_pass(now, *state.waiting_for<task::Auction>());
        case Prompt::debt: return settle(now, state.waiting_for<task::Debt>()->payment);
        case Prompt::trade: return answer_offer(now, *state.waiting_for<task::Trade>());
        case Prompt::lift: return lift_received(now).value_or(Move{{Verb::done}, {}});
        default: return finish_turn(now, brief.random);
    }
}

}  // namespace parlor::monopoly::bots
