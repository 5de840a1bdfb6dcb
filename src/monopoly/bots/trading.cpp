#include "monopoly/bots/trading.hpp"

#include <algorithm>
#include <vector>

#include "monopoly/bots/bargain.hpp"
#include "monopoly/bots/jail.hpp"
#include "monopoly/bots/manners.hpp"
#include "monopoly/bots/trade_reasons.hpp"
#include "monopoly/rules/limits.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr float generosity_a_refusal = 0.2F;
constexpr float most_generosity = 0.9F;
constexpr Money least_to_press_for = 50;
constexpr int most_offers_tested = 3;

Action action_of(Verb verb, const Offer& offer) {
    return {.verb = verb,
            .to = verb == Verb::offer ? offer.to : Seat::none,
            .give = offer.give,
            .get = offer.get};
}

bool may_propose(const Situation& now, Verb verb, const Offer& offer) {
    return now.turn().offers < most_offers_a_turn && is_fresh(now.memory, offer) &&
           now.allows(action_of(verb, offer));
}

FixedVector<Seat, max_seats> approachable_rivals(const Situation& now) {
    auto rivals = rivals_of(now.state, now.seat);
    rivals.erase_if([&](Seat rival) {
        return now.brief.left_in_peace.contains(rival) || !may_approach(now.memory, rival, now.state.round);
    });
    return rivals;
}

Money asking_price(const Situation& now, Seat rival, Bargain::Range range) {
    const float generosity = std::min(
        most_generosity, now.style.generosity + generosity_a_refusal * now.memory.rivals[rival].refusals);
    return range.lowest + rounded_down(generosity * (range.highest - range.lowest));
}

using Lots = FixedVector<SquareSet, group_count + 1>;

/// The rival's deeds that the bot wants. Each lot is all that the rival has of a group that both are in, so
/// every trade leaves the groups in fewer hands, and no run of the bots' trades can come full circle.
Lots wanted_from(const Situation& now, Seat rival) {
    constexpr int quiet_rounds_to_gather = 4;
    const bool gathers = now.style.haggles || now.quiet_rounds() >= quiet_rounds_to_gather;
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
        if (of_use || (completes && now.style.haggles)) lots.push_back(group & loose);
    }
    return lots;
}

/// Finds the best of the offers that it is shown.
class Shortlist {
public:
    explicit Shortlist(const Situation& now) : now_(now) {}

    void consider(const Offer& goods) {
        if (!before_) before_.emplace(now_);
        const Bargain bargain(now_, *before_, goods);
        std::optional<Money> payment;
        if (const auto range = bargain.agreeable()) {
            payment = asking_price(now_, goods.to, *range);
        } else if (now_.style.scrutiny.playouts > 0 &&
                   completes_group(now_, now_.seat, goods.give.deeds, goods.get.deeds)) {
            // Playouts may yet show that the group is worth the rival's price.
            payment = bargain.least_they_would_take();
        }
        if (payment && may_propose(now_, Verb::offer, bargain.at(*payment)))
            entries_.push_back({bargain, *payment, bargain.gains(*payment).mine});
    }

    std::optional<Move> best() {
        std::ranges::stable_sort(entries_, std::greater{}, &Entry::gain);
        if (now_.style.scrutiny.playouts > 0 && !entries_.empty()) test_the_leaders();
        const auto first = std::ranges::find_if(
            entries_, [](const Entry& entry) { return entry.bargain.suits_me(entry.payment); });
        if (first == entries_.end()) return std::nullopt;
        const Offer offer = first->bargain.at(first->payment);
        return Move{action_of(Verb::offer, offer), reason_to_trade(now_, first->bargain, offer)};
    }

private:
    struct Entry {
        Bargain bargain;
        Money payment = 0;
        float gain = 0;
    };

    void test_the_leaders() {
        if (entries_.size() > most_offers_tested)
            entries_.erase(entries_.begin() + most_offers_tested, entries_.end());
        Trial trial(now_, now_.state);
        for (Entry& entry : entries_) {
            entry.bargain.test(now_, trial, entry.payment);
            entry.gain = entry.bargain.gains(entry.payment).mine;
        }
        std::ranges::stable_sort(entries_, std::greater{}, &Entry::gain);
    }

    const Situation& now_;
    std::optional<StatusQuo> before_;
    std::vector<Entry> entries_;
};

/// What the bot would ask for these goods, if the rival has the cash for it.
std::optional<Money> price_for(const Situation& now, const Bargain& bargain, Seat rival, Money asked) {
    const auto range = bargain.agreeable();
    return range ? asking_price(now, rival, *range) : bargain.most_i_would_pay(asked);
}

/// The same goods at a price that suits the bot.
std::optional<Offer> counter_to(const Situation& now, Bargain bargain, Trial& trial, Seat rival,
                                Money asked) {
    const auto* open = now.state.waiting_for<task::Trade>();
    if (open->counters_left == 0 || now.turn().offers >= most_offers_a_turn ||
        now.brief.left_in_peace.contains(rival))
        return std::nullopt;
    std::optional<Money> payment = price_for(now, bargain, rival, asked);
    if (payment) {
        // What playouts found at the price asked may not hold at a very different one.
        bargain.test(now, trial, *payment);
        if (!bargain.suits_me(*payment)) payment = bargain.most_i_would_pay(*payment);
    }
    if (!payment || *payment >= asked || !may_propose(now, Verb::counter, bargain.at(*payment)))
        return std::nullopt;
    return bargain.at(*payment);
}

/// The debt behind the open offer, if the debtor cannot raise it without a trade.
const Payment* ruinous_debt(const Situation& now) {
    const task::Debt* debt = debt_behind_trade(now.state);
    const bool ruinous =
        debt != nullptr && raisable(now.rules, now.state, debt->payment.payer) < debt->payment.amount;
    return ruinous ? &debt->payment : nullptr;
}

}  // namespace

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
    if (move)
        move->reason =
            buying ? "the card costs less than the fine" : "the card is worth more to a jailed player";
    return move;
}

std::optional<Move> offer_to_survive(const Situation& now, const Payment& debt) {
    const StatusQuo before(now);
    std::optional<Offer> best;
    float best_gain = 0;
    for (const Seat rival : approachable_rivals(now)) {
        if (rival == debt.payee) continue;
        for (const SquareSet group : now.rules.board.groups) {
            const SquareSet lot = group & now.me().deeds;
            if (lot.empty() || group_is_built(now.rules, now.state, lot.front())) continue;
            const Bargain bargain(now, before, {now.seat, rival, {.deeds = lot}, {}});
            const std::optional<Money> payment = bargain.least_they_would_take();
            if (!payment || -*payment < face_value(now.rules, now.state, lot)) continue;
            const float gain = bargain.gains(*payment).mine;
            if ((!best || gain > best_gain) && may_propose(now, Verb::offer, bargain.at(*payment))) {
                best = bargain.at(*payment);
                best_gain = gain;
            }
        }
    }
    if (!best) return std::nullopt;
    return Move{action_of(Verb::offer, *best), "the sale would cover the debt"};
}

Move answer_offer(const Situation& now, const task::Trade& trade) {
    if (const Payment* debt = ruinous_debt(now)) {
        // The rules allow only terms that cover the debt.
        if (debt->payer == now.seat) return {{Verb::accept}, "it is the only way to pay the debt"};
        if (debt->payee == now.seat && creditor_inherits(now.rules.options, debt->cause))
            return {{Verb::reject}, "a bankruptcy would hand over everything"};
    }
    const Offer terms = trade.offer.turned_round();
    const Money asked = payment_in(terms);
    const StatusQuo before(now);
    Bargain bargain(now, before, terms);
    Trial trial(now, without_offer(now.state));
    bargain.test(now, trial, asked);

    if (!bargain.suits_me(asked)) {
        const auto counter =
            now.style.haggles ? counter_to(now, bargain, trial, terms.to, asked) : std::nullopt;
        return {counter ? action_of(Verb::counter, *counter) : Action{Verb::reject},
                reason_to_refuse(now, before, bargain, terms)};
    }
    const bool hands_over_group = completes_group(now, terms.to, terms.get.deeds, terms.give.deeds);
    if (now.style.presses && hands_over_group && trade.counters_left == most_counters) {
        const auto counter = counter_to(now, bargain, trial, terms.to, asked);
        if (counter && payment_in(*counter) <= asked - least_to_press_for)
            return {action_of(Verb::counter, *counter),
                    "the group is worth more than that to the other side"};
    }
    return {{Verb::accept}, reason_to_trade(now, bargain, terms)};
}

}  // namespace parlor::monopoly::bots
