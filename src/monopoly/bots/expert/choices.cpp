#include "monopoly/bots/expert/choices.hpp"

#include <algorithm>

#include "monopoly/bots/choose_move.hpp"
#include "monopoly/bots/decisions/goal.hpp"
#include "monopoly/bots/decisions/jail.hpp"
#include "monopoly/bots/expert/auctions.hpp"
#include "monopoly/bots/expert/deals.hpp"
#include "monopoly/bots/expert/plans.hpp"
#include "monopoly/bots/last_round/final_count.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/bots/search/quick_move.hpp"
#include "monopoly/bots/trading/debt_trades.hpp"
#include "monopoly/bots/trading/offers.hpp"

namespace parlor::monopoly::bots {
namespace {

// The most playouts for each choice, by how much hangs on it.
constexpr int playouts_for_a_trade = 384;
constexpr int playouts_for_a_plan = 768;
constexpr int playouts_for_a_step = 384;

Choices jail_choices(const Situation& now) {
    if (!now.me().in_jail)
        return {{{{Verb::roll}, {}}, {{after_action(now.rules, now.state, {Verb::roll})}}}};
    const Move usual = leave_or_stay(now);
    Choices choices;
    for (const Verb verb :
         {Verb::roll, now.allows({Verb::use_jail_card}) ? Verb::use_jail_card : Verb::pay_fine}) {
        if (!now.allows({verb})) continue;
        const bool is_usual = verb == usual.action.verb;
        choices.push_back({is_usual ? usual : Move{{verb}, {}},
                           {{after_action(now.rules, now.state, {verb})}},
                           0,
                           is_usual});
    }
    return choices;
}

Choices moving_choices(const Situation& now) {
    const Action usual = move_in(now).action;
    Choices choices;
    for (const int steps : move_choices(now.state.dice)) {
        const Move move = explained_move(now.rules, now.state, steps);
        choices.push_back(
            {move, {{after_action(now.rules, now.state, move.action)}}, 0, move.action == usual});
    }
    return choices;
}

Choices debt_choices(const Situation& now) {
    if (unpayable_debt(now) != nullptr) {
        const Move bankruptcy{{Verb::declare_bankruptcy}, why("cannot_pay")};
        return {{bankruptcy, {{after_action(now.rules, now.state, bankruptcy.action)}}}};
    }
    if (now.allows({Verb::pay_debt}))
        return {{{{Verb::pay_debt}, {}}, {{after_action(now.rules, now.state, {Verb::pay_debt})}}}};
    return settling_choices(now, move_in(now));
}

Choices raced(Search& search, Choices choices, int playouts) {
    search.race(choices, playouts);
    return choices;
}

/// The offers that are better than making none, the best first.
Choices good_offers(Search search, const Situation& now) {
    const Memory::Turn turn = now.turn();
    if (turn.built || !(turn.lifted | turn.mortgaged).empty()) return {};
    Choices offers = offer_choices(search, now);
    if (offers.empty()) return offers;
    offers.push_back({{{Verb::end_turn}, {}}, {{now.state}}});
    search.race(offers, playouts_for_a_trade);
    const auto verb_of = [](const Choice& choice) { return choice.move.action.verb; };
    offers.erase(std::ranges::find(offers, Verb::end_turn, verb_of), offers.end());
    return offers;
}

Choices answers(Search search, const Situation& now) {
    return raced(search, answering_choices(search, now), playouts_for_a_trade);
}

Choices turn_endings(Search& search, const Situation& now) {
    Choices choices = good_offers(search.for_trades(), now);
    const Choices plans = raced(search, building_choices(now), playouts_for_a_plan);
    // An offer is tested with the playouts' own building, so its gain comes on top of the best plan's.
    for (Choice& offer : choices) {
        offer.lines.push_back({now.state, -1});
        offer.lines.push_back(plans.front().lines.front());
    }
    choices.insert(choices.end(), plans.begin(), plans.end());
    return choices;
}

/// Hard's bid, if the deed's mortgage would repay it, or its pass if that wins.
std::optional<Move> settled_bid(const Situation& now) {
    const task::Auction& auction = *now.state.waiting_for<task::Auction>();
    const Move usual = move_in(now);
    const bool passes = usual.action.verb == Verb::pass;
    const bool is_free = std::max(auction.high_bid + 1, usual.action.amount) <=
                         now.rules.board[auction.square].mortgage_value();
    const bool settled = passes ? played_passively(now.rules, now.state).winner == now.seat : is_free;
    return settled ? std::optional(usual) : std::nullopt;
}

}  // namespace

std::optional<Move> settled_move(const Situation& now) {
    if (is_last_round(now.rules, now.state) || unpayable_debt(now) != nullptr) return move_in(now);
    if (const auto move = goal_move(now)) return move;
    switch (prompt(now.state)) {
        case Prompt::roll:
            if (!now.me().in_jail) return Move{{Verb::roll}, {}};
            return now.me().jail_turns == rolls_in_jail - 1 ? std::optional(leave_or_stay(now))
                                                            : std::nullopt;
        case Prompt::bid: return settled_bid(now);
        case Prompt::lift: return move_in(now);
        case Prompt::trade: {
            const task::Trade& trade = *now.state.waiting_for<task::Trade>();
            // A jail card alone makes too little difference for a search to find.
            if ((trade.offer.give.deeds | trade.offer.get.deeds).empty()) return move_in(now);
            return settled_answer(now, trade);
        }
        default: return std::nullopt;
    }
}

Choices ranked_choices(Search& search, const Situation& now) {
    switch (prompt(now.state)) {
        case Prompt::roll: return raced(search, jail_choices(now), playouts_for_a_step);
        case Prompt::move: return raced(search, moving_choices(now), playouts_for_a_step);
        case Prompt::buy:
            return raced(search, buying_choices(search, now, move_in(now)), playouts_for_a_plan);
        case Prompt::bid:
            return raced(search, bidding_choices(search, now, move_in(now)), playouts_for_a_step);
        case Prompt::debt: return raced(search, debt_choices(now), playouts_for_a_step);
        case Prompt::lift: return raced(search, settling_choices(now, move_in(now)), playouts_for_a_step);
        case Prompt::trade: return answers(search.for_trades(), now);
        default: return turn_endings(search, now);
    }
}

Move best_move(Search& search, const Situation& now) {
    if (prompt(now.state) != Prompt::end_turn) return ranked_choices(search, now).front().move;
    const Choices offers = good_offers(search.for_trades(), now);
    return (offers.empty() ? raced(search, building_choices(now), playouts_for_a_plan) : offers).front().move;
}

Lines lines_after(Search& search, const Situation& now, const Action& action, const Lines& best) {
    if (action.verb == Verb::offer) return proposal_endings(search.for_trades(), now, action, best);
    if (action.verb == Verb::counter)
        return proposal_endings(search.for_trades(), now, action,
                                {{after_action(now.rules, now.state, {Verb::reject})}});
    const State after = after_action(now.rules, now.state, action);
    if (!names_square(action.verb) || pending(after) != pending(now.state))
        return auction_endings(search, now, after);
    // The memory stays as it was, so the step may be undone, and rules out no offer.
    return ranked_choices(search, now.in(after, now.memory)).front().lines;
}

}  // namespace parlor::monopoly::bots
