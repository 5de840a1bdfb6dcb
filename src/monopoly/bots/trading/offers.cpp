#include "monopoly/bots/trading/offers.hpp"

#include <algorithm>
#include <vector>

#include "monopoly/bots/decisions/goal.hpp"
#include "monopoly/bots/decisions/jail.hpp"
#include "monopoly/bots/memory.hpp"
#include "monopoly/bots/search/bankruptcy_risk.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/bots/trading/debt_trades.hpp"
#include "monopoly/bots/trading/trade_reasons.hpp"
#include "monopoly/bots/trading/trade_valuation.hpp"
#include "monopoly/rules/limits.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr float concession_per_refusal = 0.2F;
constexpr float most_concession = 0.9F;
constexpr Money least_extra_to_ask = 50;
constexpr int most_offers_tested = 3;

Money asking_price(const Situation& now, Seat rival, TradeValuation::Range range) {
    const float concession = std::min(
        most_concession, now.style.concession + concession_per_refusal * now.memory.rivals[rival].refusals);
    return range.lowest + rounded_down(concession * (range.highest - range.lowest));
}

using Lots = FixedVector<SquareSet, group_count + 1>;

/// The rival's deeds that the bot wants. Each lot is all that the rival has of a group that both are in, so
/// every trade leaves the groups in fewer hands, and no run of the bots' trades can come full circle.
Lots wanted_from(const Situation& now, Seat rival) {
    constexpr int quiet_rounds_to_gather = 4;
    const bool gathers = now.style.negotiates || now.quiet_rounds() >= quiet_rounds_to_gather;
    Lots lots;
    for (const SquareSet group : now.rules.board.groups) {
        const SquareSet mine = group & now.me().deeds;
        const SquareSet theirs = group & now.state.players[rival].deeds;
        if (mine.empty() || theirs.empty()) continue;
        if (gathers || completes_group(now, now.seat, {}, theirs)) lots.push_back(theirs);
    }
    return lots;
}

/// What the bot could give for `wanted`, starting with nothing but cash.
Lots on_offer_to(const Situation& now, Seat rival, SquareSet wanted) {
    const bool completes = completes_group(now, now.seat, {}, wanted);
    const SquareSet loose = now.me().deeds - whole_groups(now.rules.board, now.me().deeds);
    Lots lots;
    lots.push_back({});
    for (const SquareSet group : now.rules.board.groups) {
        if ((group & loose).empty() || group.includes(wanted)) continue;
        const bool of_use = !(group & now.state.players[rival].deeds).empty();
        if (of_use || (completes && now.style.negotiates)) lots.push_back(group & loose);
    }
    return lots;
}

/// Collects candidate offers, and picks the best.
class Shortlist {
public:
    explicit Shortlist(const Situation& now) : now_(now) {}

    void consider(const Offer& goods) {
        if (!before_) before_.emplace(now_);
        const TradeValuation valuation(now_, *before_, goods);
        std::optional<Money> payment;
        if (const auto range = valuation.agreeable()) {
            payment = asking_price(now_, goods.to, *range);
        } else if (now_.style.rollouts.playouts > 0 &&
                   completes_group(now_, now_.seat, goods.give.deeds, goods.get.deeds)) {
            // Playouts may yet show that the group is worth the rival's price.
            payment = valuation.least_they_would_take();
        }
        if (payment && may_propose(now_, Verb::offer, valuation.at(*payment)))
            entries_.push_back({valuation, *payment, valuation.gains(*payment).mine});
    }

    std::optional<Move> best() {
        std::ranges::stable_sort(entries_, std::greater{}, &Entry::gain);
        if (now_.style.rollouts.playouts > 0 && !entries_.empty()) test_the_leaders();
        const auto first = std::ranges::find_if(entries_, [&](const Entry& entry) {
            return entry.valuation.suits_me(entry.payment) &&
                   !objection(now_, entry.valuation.at(entry.payment));
        });
        if (first == entries_.end()) return std::nullopt;
        const Offer offer = first->valuation.at(first->payment);
        return Move{proposal(Verb::offer, offer), reason_to_trade(now_, first->valuation, offer)};
    }

private:
    struct Entry {
        TradeValuation valuation;
        Money payment = 0;
        float gain = 0;
    };

    void test_the_leaders() {
        if (entries_.size() > most_offers_tested)
            entries_.erase(entries_.begin() + most_offers_tested, entries_.end());
        RolloutComparison comparison(now_, now_.state);
        for (Entry& entry : entries_) {
            entry.valuation.test(now_, comparison, entry.payment);
            entry.gain = entry.valuation.gains(entry.payment).mine;
        }
        std::ranges::stable_sort(entries_, std::greater{}, &Entry::gain);
    }

    const Situation& now_;
    std::optional<StatusQuo> before_;
    std::vector<Entry> entries_;
};

/// The same goods at a price that suits the bot, if the rival has the cash for it.
std::optional<Offer> counter_to(const Situation& now, const TradeValuation& valuation, const Offer& terms) {
    const Money asked = payment_in(terms);
    const auto range = valuation.agreeable();
    const std::optional<Money> payment =
        range ? asking_price(now, terms.to, *range) : valuation.most_i_would_pay(asked);
    if (!payment || *payment >= asked) return std::nullopt;
    const Offer counter = valuation.at(*payment);
    if (!may_propose(now, Verb::counter, counter) || objection(now, counter)) return std::nullopt;
    return counter;
}

/// The answer to a rival in debt, if what follows a refusal settles it.
std::optional<Move> answer_to_debtor(const Situation& now) {
    const task::Debt* debt = debt_behind_trade(now.state);
    if (debt == nullptr || debt->payment.payer == now.seat) return std::nullopt;
    const State refused = played_passively(now.rules, now.state);
    if (refused.winner == now.seat) return Move{{Verb::reject}, why("refusal_wins")};
    if (!refused.playing(now.seat) &&
        played_passively(now.rules, after_action(now.rules, now.state, {Verb::accept})).playing(now.seat)) {
        return Move{{Verb::accept}, why("refusal_bankrupts")};
    }
    const Payment& owed = debt->payment;
    if (owed.payee == now.seat && creditor_inherits(now.rules.options, owed.cause) &&
        raisable(now.rules, now.state, owed.payer) < owed.amount) {
        return Move{{Verb::reject}, why("creditor_gets_all")};
    }
    return std::nullopt;
}

}  // namespace

bool may_propose(const Situation& now, Verb verb, const Offer& offer) {
    return now.turn().offers < most_offers_a_turn && is_fresh(now.memory, offer) &&
           now.allows(proposal(verb, offer));
}

FixedVector<Seat, max_seats> approachable_rivals(const Situation& now) {
    auto rivals = rivals_of(now.state, now.seat);
    rivals.erase_if([&](Seat rival) {
        return now.brief.left_in_peace.contains(rival) || !may_approach(now.memory, rival, now.state.round);
    });
    return rivals;
}

std::optional<ListedReason> objection(const Situation& now, const Offer& terms) {
    if (!now.style.looks_ahead && now.rules.options.net_worth_goal == 0) return std::nullopt;
    const State traded = after_trade(now, terms);
    const State untraded = without_offer(now.state);
    if (hands_over_goal(now.rules, traded, untraded, now.seat)) return why("would_hand_over_win");
    if (!now.style.looks_ahead) return std::nullopt;
    if (risks_bankruptcy(now, traded, untraded)) return why("risks_bankruptcy");
    if (players_left(now.state) == 2 && is_clearly_riskier(now.rules, untraded, traded, terms.to))
        return why("would_save_rival");
    return std::nullopt;
}

std::optional<Move> offer_deeds(const Situation& now) {
    if (now.turn().offers >= most_offers_a_turn) return std::nullopt;
    Shortlist shortlist(now);
    for (const Seat rival : approachable_rivals(now)) {
        for (const SquareSet wanted : wanted_from(now, rival)) {
            for (const SquareSet given : on_offer_to(now, rival, wanted)) {
                shortlist.consider({now.seat, rival, {.deeds = given}, {.deeds = wanted}});
            }
        }
    }
    return shortlist.best();
}

std::optional<Move> offer_jail_card(const Situation& now) {
    const auto needs_card = [&](Seat seat) {
        const Player& player = now.state.players[seat];
        return player.in_jail && player.jail_turns == 0 && now.state.jail_cards(seat) == 0;
    };
    const bool buying = needs_card(now.seat);
    if (!buying && (now.me().in_jail || now.state.jail_cards(now.seat) == 0)) return std::nullopt;
    constexpr Bundle card{.jail_cards = 1};
    Shortlist shortlist(now);
    for (const Seat rival : approachable_rivals(now)) {
        if (buying && now.state.jail_cards(rival) > 0) shortlist.consider({now.seat, rival, {}, card});
        if (!buying && needs_card(rival)) shortlist.consider({now.seat, rival, card, {}});
    }
    std::optional<Move> move = shortlist.best();
    if (move) move->reason = buying ? why("card_beats_fine") : why("card_suits_prisoner");
    return move;
}

std::optional<Move> settled_answer(const Situation& now, const task::Trade& trade) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::trade && trade.offer.to == now.seat);
    if (const Payment* debt = unpayable_debt(now)) return answer_in_debt(now, trade, *debt);
    if (const auto answer = answer_to_debtor(now)) return answer;
    if (!has_quoted(now.memory, now.state, trade.offer.turned_round())) return std::nullopt;
    return Move{{Verb::accept}, why("meets_own_terms")};
}

Move answer_offer(const Situation& now, const task::Trade& trade) {
    if (const auto answer = settled_answer(now, trade)) return *answer;
    const Offer terms = trade.offer.turned_round();
    const Money asked = payment_in(terms);
    const StatusQuo before(now);
    TradeValuation valuation(now, before, terms);
    const bool may_counter = now.style.negotiates && trade.counters_left > 0 &&
                             now.turn().offers < most_offers_a_turn &&
                             !now.brief.left_in_peace.contains(terms.to);
    const bool may_ask_more = may_counter && now.style.asks_more_for_groups &&
                              trade.counters_left == most_counters &&
                              completes_group(now, terms.to, terms.get.deeds, terms.give.deeds);
    const bool names_price = may_ask_more || (may_counter && !valuation.suits_me(asked));
    if (now.style.rollouts.playouts > 0 && (names_price || is_close_call(now, valuation.gains(asked).mine)))
        valuation.test_at_limit(now);

    if (!valuation.suits_me(asked)) {
        const auto counter = may_counter ? counter_to(now, valuation, terms) : std::nullopt;
        return {counter ? proposal(Verb::counter, *counter) : Action{Verb::reject},
                reason_to_refuse(now, before, valuation, terms)};
    }
    if (const auto reason = objection(now, terms)) return {{Verb::reject}, *reason};
    if (may_ask_more) {
        const auto counter = counter_to(now, valuation, terms);
        if (counter && payment_in(*counter) <= asked - least_extra_to_ask)
            return {proposal(Verb::counter, *counter), why("group_is_worth_more")};
    }
    return {{Verb::accept}, reason_to_trade(now, valuation, terms)};
}

}  // namespace parlor::monopoly::bots
