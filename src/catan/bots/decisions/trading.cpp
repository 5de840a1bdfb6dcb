#include "catan/bots/decisions/trading.hpp"

#include <algorithm>

#include "catan/bots/decisions/explanations.hpp"
#include "catan/bots/decisions/near_winners.hpp"
#include "catan/bots/memory/offer_history.hpp"
#include "catan/bots/planning/beam_search.hpp"
#include "catan/bots/winning/win_threats.hpp"
#include "parlor/catan/rules.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::catan::bots {
namespace {

/// A trade is evaluated by the purchases that directly follow it.
constexpr SearchLimits trade_search_limits{.steps = 2, .width = 1, .roads = 1};
/// A rival's turn is planned in no more worlds than this.
constexpr int most_trade_worlds = 4;

/// What a trade would add to each side's log odds of winning, net of the other side's gain.
struct TradeValue {
    float own = 0;
    float partner = 0;
    float possible = 0;  ///< This is the chance that the partner holds the cards.
};

class TradeEvaluator {
public:
    explicit TradeEvaluator(const Situation& situation) : situation_(situation) {}

    /// The terms are from the bot's side.
    TradeValue operator()(const Terms& terms, Seat partner) {
        TradeValue value;
        const int count = std::min<int>(most_trade_worlds, situation_.worlds.size());
        for (int at = 0; at < count; ++at) {
            const Position& world = situation_.worlds[at];
            if (!world.state.hands[partner].cards.includes(terms.get)) continue;
            // The bot's own gain is much the same in every world.
            const float own = gain(0, situation_.seat, terms);
            const float theirs = gain(at, partner, terms.reversed());
            const PerSeat<float> chances = world.chances();
            value.own += own - situation_.style.partner_gain_cost * theirs * chances[partner] /
                                   (1 - chances[situation_.seat]);
            value.partner += theirs - own * chances[situation_.seat] / (1 - chances[partner]);
            ++value.possible;
        }
        if (value.possible == 0) return value;
        return {value.own / value.possible, value.partner / value.possible, value.possible / count};
    }

    float gain(int world, Seat seat, const Terms& terms) {
        return strength_with(world, seat, terms.get - terms.give) - strength_with(world, seat, {});
    }

private:
    struct CachedStrength {
        Seat seat;
        Hand hand;
        float strength;
    };

    /// Returns the seat's strength with a changed hand. The current player's is taken after their best use of
    /// the cards.
    float strength_with(int world, Seat seat, const Cards& change) {
        Hand hand = situation_.worlds[world].state.hands[seat];
        hand.cards += change;
        for (const CachedStrength& cached : cached_) {
            if (cached.seat == seat && cached.hand == hand) return cached.strength;
        }
        Position position = situation_.worlds[seat == situation_.view.turn ? 0 : world];
        position.state.hands[seat] = hand;
        position.traded.give += lacking(change, {});
        position.traded.get += lacking({}, change);
        situation_.evaluator.hand_changed(position, seat);
        float strength = position.strengths[seat];
        if (seat == situation_.view.turn) {
            while (position.state.prompt() != Prompt::main) position.state.tasks.pop_back();
            strength =
                log_odds(best_plans(situation_.evaluator, position, trade_search_limits, 1).front().chance);
        }
        cached_.push_back({seat, hand, strength});
        return strength;
    }

    const Situation& situation_;
    std::vector<CachedStrength> cached_;
};

/// Lists swaps of one or two spare cards for the last one or two that a purchase needs.
std::vector<Terms> useful_swaps(const Situation& situation) {
    const Cards& hand = situation.view.hand.cards;
    const Player& player = situation.view.players[situation.seat];
    const Prospects& prospects = situation.worlds.front().prospects[situation.seat];
    const Costs& costs = situation.rules.costs;
    std::vector<Terms> swaps;
    const auto add = [&](const Terms& terms) {
        if (std::ranges::count(swaps, terms) == 0 && !is_wasteful(situation, terms)) swaps.push_back(terms);
    };
    const auto aim_at = [&](const Cards& cost) {
        const Cards need = lacking(hand, cost);
        const Cards spare = lacking(cost, hand);
        if (need.empty() || need.size() > 2) return;
        for (const Resource first : resources) {
            if (spare[first] > 0 && need.size() == 1) add({Cards::of(first), need});
            for (const Resource second : resources) {
                const Cards pair = Cards::of(first) + Cards::of(second);
                if (spare.includes(pair)) add({pair, need});
            }
        }
    };
    if (!player.settlements.empty() && player.cities.size() < situation.rules.supplies.cities)
        aim_at(costs.city);
    if (player.settlements.size() < situation.rules.supplies.settlements) {
        if (prospects.sites[0].count > 0) aim_at(costs.settlement);
        if (prospects.sites[1].count > 0) aim_at(costs.settlement + costs.road);
    }
    if (situation.view.deck_size > 0) aim_at(costs.development);
    if (prospects.sites[0].count == 0 && player.roads.size() < situation.rules.supplies.roads)
        aim_at(costs.road);
    return swaps;
}

std::optional<Move> best_counter(Situation& situation, TradeEvaluator& value_of, WinThreats& threats,
                                 const Terms& asked) {
    if (situation.random.real() >= situation.style.offer_chance) return std::nullopt;
    std::optional<Move> best;
    float most = situation.style.trade_margin;
    for (const Terms& terms : counters_to(situation, asked)) {
        if (is_wasteful(situation, terms) || value_of.gain(0, situation.seat, terms) <= most) continue;
        const TradeValue value = value_of(terms, situation.view.turn);
        if (value.partner < 0 || value.own * value.possible <= most) continue;
        if (threats.may_let_partner_win(terms, situation.view.turn)) continue;
        most = value.own * value.possible;
        best = explained(situation, Action::counter(terms));
    }
    return best;
}

/// Names the open card so as to gain the most, among the terms that the bot would accept as a plain offer.
std::optional<Terms> fill_open_offer(const Situation& situation, bool is_near_winner) {
    const Seat partner = situation.view.turn;
    const Bargain& bargain = situation.view.bargain;
    TradeEvaluator value_of(situation);
    WinThreats threats(situation);
    const bool wins_anyway = threats.sets_up_a_win({}, partner);
    std::optional<Terms> best;
    float most = 0;
    for (const Resource kind : resources) {
        Terms terms = bargain.offer.reversed();
        ++(bargain.open == OpenSide::get ? terms.give : terms.get)[kind];
        if (check(situation.rules, situation.view, Action::counter(terms)) ||
            threats.may_let_partner_win(terms, partner))
            continue;
        const bool wins_after = threats.sets_up_a_win(terms, partner);
        if (wins_after && !wins_anyway) return terms;
        if (wins_after != wins_anyway || is_near_winner || is_wasteful(situation, terms)) continue;
        const TradeValue value = value_of(terms, partner);
        if (value.own <= situation.style.trade_margin || value.own * value.possible <= most) continue;
        most = value.own * value.possible;
        best = terms;
    }
    return best;
}

}  // namespace

bool is_wasteful(const Situation& situation, const Terms& terms) {
    if (undoes(terms, situation.memory.traded_this_turn) && terms.get.size() <= terms.give.size())
        return true;
    const Cards& rates = situation.worlds.front().prospects[situation.seat].economy.rates;
    return situation.view.turn == situation.seat && situation.view.bank.includes(terms.get) &&
           shortfall(terms.give, terms.get, rates) == 0;
}

std::vector<Terms> counters_to(const Situation& situation, const Terms& asked) {
    const Seat partner = situation.view.turn;
    std::vector<Terms> counters;
    if (!open_to_offers(situation.view, situation.memory, situation.brief).contains(partner)) return counters;
    for (const Resource kind : resources) {
        if (asked.give[kind] > 0) continue;
        for (const Cards& get : {Cards::of(kind), asked.get + Cards::of(kind)}) {
            const Terms terms{asked.give, get};
            if (terms != asked && !yet_to_refuse(situation.memory, terms, {partner}).empty())
                counters.push_back(terms);
        }
    }
    return counters;
}

std::optional<Move> make_offer(Situation& situation) {
    PARLOR_ASSERT(situation.view.prompt() == Prompt::main);
    if (situation.view.partners_part || situation.memory.offers_this_turn >= most_offers_a_turn ||
        situation.brief.stopped())
        return std::nullopt;
    const SeatSet open = open_to_offers(situation.view, situation.memory, situation.brief) -
                         near_winners(situation.rules, situation.view, situation.memory);
    if (open.empty() || situation.random.real() >= situation.style.offer_chance) return std::nullopt;

    TradeEvaluator value_of(situation);
    WinThreats threats(situation);
    std::optional<Move> best;
    float most = 0;
    for (const Terms& terms : useful_swaps(situation)) {
        SeatSet partners;
        float expected_gain = 0;
        float all_refuse = 1;
        for (const Seat rival : yet_to_refuse(situation.memory, terms, open)) {
            const TradeValue value = value_of(terms, rival);
            if (value.own <= situation.style.trade_margin ||
                value.partner <= -situation.style.partner_loss_limit)
                continue;
            if (threats.may_let_partner_win(terms, rival)) continue;
            // A partner who gains is assumed twice as likely to agree as one who loses a little.
            const float agrees = value.possible * (value.partner > 0 ? 0.7F : 0.35F);
            expected_gain += all_refuse * agrees * value.own;
            all_refuse *= 1 - agrees;
            partners.insert(rival);
        }
        if (expected_gain <= most) continue;
        most = expected_gain;
        best = explained(situation, Action::offer(terms, partners));
    }
    return best;
}

std::optional<Move> dictated_answer(const Situation& situation, WinThreats& threats) {
    PARLOR_ASSERT(situation.view.prompt() == Prompt::trade);
    // No reason depends on whether the bot holds the cards, or on how near it is to winning.
    const Move refusal = explained(situation, {Verb::reject});
    const Seat partner = situation.view.turn;
    const Terms terms = situation.view.bargain.offer.reversed();
    const bool is_near_winner =
        near_winners(situation.rules, situation.view, situation.memory).contains(partner);
    if (situation.brief.stopped()) return refusal;
    if (situation.view.bargain.open != OpenSide::none) {
        const std::optional<Terms> filled = fill_open_offer(situation, is_near_winner);
        return filled ? explained(situation, Action::counter(*filled)) : refusal;
    }

    if (threats.may_let_partner_win(terms, partner))
        return is_near_winner ? refusal : Move{{Verb::reject}, why("rival_could_win")};
    if (!situation.view.hand.cards.includes(terms.give)) return refusal;
    if (has_quoted(situation.memory, terms, partner)) return Move{{Verb::accept}, why("quote_stands")};

    // With or without paired players, every seat has a turn before the roller's next. So a hand that will win
    // outweighs everything else.
    const bool wins_after = threats.sets_up_a_win(terms, partner);
    if (threats.sets_up_a_win({}, partner)) {
        if (!wins_after) return refusal;
    } else if (wins_after) {
        return explained(situation, {Verb::accept});
    } else {
        for (const Terms& other : counters_to(situation, terms)) {
            if (threats.sets_up_a_win(other, partner) && !threats.may_let_partner_win(other, partner))
                return explained(situation, Action::counter(other));
        }
    }
    return is_near_winner ? std::optional(refusal) : std::nullopt;
}

Move answer_offer(Situation& situation) {
    WinThreats threats(situation);
    if (const std::optional<Move> answer = dictated_answer(situation, threats)) return *answer;

    const Seat partner = situation.view.turn;
    const Terms terms = situation.view.bargain.offer.reversed();
    TradeEvaluator value_of(situation);
    if (!is_wasteful(situation, terms) && value_of(terms, partner).own > situation.style.trade_margin)
        return explained(situation, {Verb::accept});
    const Move refusal = explained(situation, {Verb::reject});
    if (threats.sets_up_a_win(terms, partner)) return refusal;
    return best_counter(situation, value_of, threats, terms).value_or(refusal);
}

Move close_offer(Situation& situation) {
    PARLOR_ASSERT(situation.view.prompt() == Prompt::confirm);
    TradeEvaluator value_of(situation);
    WinThreats threats(situation);
    const Bargain& bargain = situation.view.bargain;
    Move best = explained(situation, {Verb::cancel});
    std::optional<float> most;
    for (const Seat partner :
         bargain.willing - near_winners(situation.rules, situation.view, situation.memory)) {
        const Terms& terms = bargain.answers[partner];
        if (!situation.view.hand.cards.includes(terms.give)) continue;
        const float value = value_of(terms, partner).own;
        const bool is_good = value > situation.style.trade_margin && !is_wasteful(situation, terms);
        if ((most && value <= *most) || !(is_good || has_quoted(situation.memory, terms, partner))) continue;
        if (threats.may_let_partner_win(terms, partner)) {
            if (!most) best.reason = why("rival_could_win");
            continue;
        }
        most = value;
        best = is_good ? explained(situation, Action::confirm(partner))
                       : Move{Action::confirm(partner), why("quote_stands")};
    }
    return best;
}

}  // namespace parlor::catan::bots
