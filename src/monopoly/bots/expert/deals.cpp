#include "monopoly/bots/expert/deals.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include "monopoly/bots/expert/bargain.hpp"
#include "monopoly/bots/expert/exchanges.hpp"
#include "monopoly/bots/memory.hpp"
#include "monopoly/bots/trading/offers.hpp"
#include "monopoly/bots/trading/trade_reasons.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr std::size_t most_priced = 24;
constexpr std::size_t most_tested = 4;
constexpr int playouts_to_price = 192;
/// An offer that promises less is not worth the pause that a refusal would bring.
constexpr float least_promise = 0.001F;
/// The chance that a debtor finds nothing better than the bot's terms.
constexpr float debtor_agrees = 0.5F;
/// The chance that terms can still be had after a counter to them is refused.
constexpr float terms_stay_open = 0.6F;
constexpr Money least_gain_by_haggling = 50;

/// A bargain at a price, with what it promises the bot.
struct Prospect {
    Bargain bargain;
    Bargain::Price price;

    float promise() const { return price.promise; }
    Offer offer() const { return bargain.at(price.payment); }
};

void keep_best(std::vector<Prospect>& prospects, std::size_t count) {
    std::erase_if(prospects, [](const Prospect& prospect) { return prospect.promise() < least_promise; });
    std::ranges::stable_sort(prospects, std::greater{}, &Prospect::promise);
    if (prospects.size() > count) prospects.erase(prospects.begin() + count, prospects.end());
}

/// The exchanges that gain the two sides most together, by the evaluation.
std::vector<Prospect> screened(Search& search, const Situation& now, std::span<const Seat> rivals) {
    const StatusQuo before(now);
    std::vector<Prospect> prospects;
    for (const Seat rival : rivals) {
        for (const Offer& goods : exchanges_with(now, rival)) {
            const Bargain bargain(search, now, before, goods);
            const std::optional<Money> payment = bargain.even_price();
            if (!payment || now.brief.stopped()) continue;
            const auto [mine, theirs] = bargain.gains(*payment);
            prospects.push_back({bargain, {*payment, 1, mine + theirs - bargain.margin()}});
        }
    }
    keep_best(prospects, most_priced);
    return prospects;
}

Lines if_agreed(const State& traded, float agreement, Lines refused) {
    for (Line& line : refused) line.weight *= 1 - agreement;
    refused.push_back({traded, agreement});
    return refused;
}

Choice proposing(const Situation& now, const Prospect& prospect, const Move& move, Lines refused) {
    const float agreement = prospect.price.agreement;
    const State traded = after_trade(now, prospect.offer());
    return {move, if_agreed(traded, agreement, std::move(refused)), agreement * prospect.bargain.margin()};
}

/// The open offer's goods, at the best price that is better for the bot than the one that is asked.
Prospect repriced(Bargain bargain, Money asked) {
    const Bargain::Price guess = bargain.best_price(Verb::counter, asked - 1);
    bargain.test(guess.promise > 0 ? guess.payment : asked, playouts_to_price);
    return {bargain, bargain.best_price(Verb::counter, asked - 1)};
}

/// The best few offers or counters to these rivals.
Choices proposals(Search& search, const Situation& now, Verb verb, std::span<const Seat> rivals) {
    std::vector<Prospect> prospects = screened(search, now, rivals);
    for (Prospect& prospect : prospects) prospect.price = prospect.bargain.best_price(verb);
    keep_best(prospects, most_tested);

    Choices choices;
    for (Prospect& prospect : prospects) {
        prospect.bargain.test(prospect.price.payment, playouts_to_price);
        prospect.price = prospect.bargain.best_price(verb);
        if (prospect.promise() < least_promise || objection(now, prospect.offer())) continue;
        choices.push_back(
            proposing(now, prospect, {proposal(verb, prospect.offer()), {}}, {{without_offer(now.state)}}));
    }
    return choices;
}

/// The counters to the open offer. One that the bot could accept is only haggled over. Any other may be
/// answered with other goods.
Choices counters(Search& search, const Situation& now, const Bargain& bargain, const Offer& terms,
                 ListedReason refusal, bool acceptable) {
    const Money asked = payment_in(terms);
    const Lines untraded{{without_offer(now.state)}};
    const Prospect same = repriced(bargain, asked);
    const bool is_priced = same.promise() > 0 && !objection(now, same.offer());
    const Action counter = proposal(Verb::counter, same.offer());
    if (acceptable && same.bargain.gains(asked).mine > bargain.margin()) {
        if (!is_priced || asked - same.price.payment < least_gain_by_haggling) return {};
        const bool hands_over = completes_group(now, terms.to, terms.get.deeds, terms.give.deeds);
        return {proposing(now, same, {counter, hands_over ? why("group_is_worth_more") : refusal},
                          if_agreed(after_trade(now, terms), terms_stay_open, untraded))};
    }
    Choices choices = proposals(search, now, Verb::counter, std::array{terms.to});
    std::erase_if(choices, [&](const Choice& choice) {
        return choice.move.action.give.deeds == terms.give.deeds &&
               choice.move.action.get.deeds == terms.get.deeds;
    });
    if (is_priced) choices.push_back(proposing(now, same, {counter, refusal}, untraded));
    return choices;
}

}  // namespace

Choices offer_choices(Search& search, const Situation& now) {
    const auto rivals = approachable_rivals(now);
    if (now.turn().offers >= most_offers_a_turn || rivals.empty()) return {};
    return proposals(search, now, Verb::offer, rivals);
}

Choices answering_choices(Search& search, const Situation& now) {
    const task::Trade& trade = *now.state.waiting_for<task::Trade>();
    const Offer terms = trade.offer.turned_round();
    const Money asked = payment_in(terms);
    const StatusQuo before(now);
    const TradeValuation valuation(now, before, terms);
    const Bargain bargain(search, now, before, terms);
    const std::optional<ListedReason> objected = objection(now, terms);
    const bool is_cheap = valuation.grounds(asked) == TradeValuation::Grounds::face_value;
    const ListedReason refusal = objected.value_or(reason_to_refuse(now, before, valuation, terms));
    const State untraded = without_offer(now.state);

    Choices choices{{{{Verb::reject}, refusal}, {{untraded}}}};
    if (!objected && !is_cheap) {
        choices.push_back({{{Verb::accept}, {}}, {{after_trade(now, terms)}}, bargain.margin()});
    }
    if (trade.counters_left == 0 || now.turn().offers >= most_offers_a_turn ||
        now.brief.left_in_peace.contains(terms.to))
        return choices;
    const task::Debt* debt = debt_behind_trade(now.state);
    if (debt != nullptr && debt->payment.payer == terms.to &&
        debt->payment.amount > raisable(now.rules, now.state, terms.to)) {
        if (const auto rescue = rescue_terms(search, now, debt->payment)) {
            choices.push_back({{proposal(Verb::counter, *rescue), {}},
                               if_agreed(after_trade(now, *rescue), debtor_agrees, {{untraded}}),
                               debtor_agrees * bargain.margin()});
        }
        return choices;
    }
    std::ranges::move(counters(search, now, bargain, terms, refusal, choices.size() > 1),
                      std::back_inserter(choices));
    return choices;
}

Lines proposal_endings(Search search, const Situation& now, const Action& action, Lines refused) {
    // A rival is quicker to take a gift than a fair trade.
    constexpr float lure_of_a_gift = 10;
    const auto* open = now.state.waiting_for<task::Trade>();
    const Offer offer{now.seat, open != nullptr ? open->offer.from : action.to, action.give, action.get};
    const State traded = after_trade(now, offer);
    const int playouts = search.scaled(playouts_to_price);
    const Chances before = search.chances(without_offer(now.state), playouts);
    const Chances after = search.chances(traded, playouts);
    const float lure = after[now.seat] < before[now.seat] ? lure_of_a_gift : 1;
    const float appeal = lure * appeal_of(before[offer.to], after[offer.to] - before[offer.to]);
    return if_agreed(traded, chance_of_agreement(appeal, now.memory.rivals[offer.to].refusals),
                     std::move(refused));
}

}  // namespace parlor::monopoly::bots
