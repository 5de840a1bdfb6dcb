#include "monopoly/bots/expert/deals.hpp"

#include <algorithm>

#include "monopoly/bots/expert/bargain.hpp"
#include "monopoly/bots/memory.hpp"
#include "monopoly/bots/trading/offers.hpp"
#include "monopoly/bots/trading/trade_reasons.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr std::size_t most_priced = 16;
constexpr std::size_t most_tested = 3;
constexpr int playouts_to_price = 256;
/// The rival's share of what a trade gains the two: at first, and the more after each refusal.
constexpr float first_share = 0.3F;
constexpr float share_per_refusal = 0.12F;
constexpr float most_share = 0.75F;
/// The chance that terms can still be had after a counter to them is refused.
constexpr float terms_stay_open = 0.6F;
constexpr Money least_gain_by_haggling = 50;

/// Every way to take none, one or two of these lots.
std::vector<SquareSet> bundles_of(const std::vector<SquareSet>& lots) {
    std::vector<SquareSet> bundles{{}};
    for (std::size_t one = 0; one < lots.size(); ++one) {
        bundles.push_back(lots[one]);
        for (std::size_t other = 0; other < one; ++other) bundles.push_back(lots[one] | lots[other]);
    }
    return bundles;
}

/// The exchanges that are worth a look. A lot is all that one side has of a group. Up to two lots go each way
/// of the groups that both are in, which leaves those in fewer hands. A group may also be paid for with one
/// other lot.
std::vector<Offer> exchanges_with(const Situation& now, Seat rival) {
    const Board& board = now.rules.board;
    const SquareSet mine = now.me().deeds;
    const SquareSet theirs = now.state.players[rival].deeds;
    const SquareSet whole = whole_groups(board, mine) | whole_groups(board, theirs);
    std::vector<SquareSet> shared;
    std::vector<SquareSet> strays;
    for (const SquareSet group : board.groups) {
        if (group.meets(mine | theirs) && !group.meets(whole))
            (group.meets(mine) && group.meets(theirs) ? shared : strays).push_back(group);
    }
    std::vector<Offer> exchanges;
    const std::vector<SquareSet> bundles = bundles_of(shared);
    for (const SquareSet taken : bundles) {
        for (const SquareSet given : bundles) {
            if (taken.meets(given) || (taken | given).empty()) continue;
            const Offer goods{now.seat, rival, {.deeds = given & mine}, {.deeds = taken & theirs}};
            exchanges.push_back(goods);
            const bool i_complete = completes_group(now, now.seat, goods.give.deeds, goods.get.deeds);
            if (i_complete == completes_group(now, rival, goods.get.deeds, goods.give.deeds)) continue;
            for (const SquareSet group : strays) {
                Offer paid = goods;
                (i_complete ? paid.give : paid.get).deeds |= group & (i_complete ? mine : theirs);
                if (paid != goods) exchanges.push_back(paid);
            }
        }
    }
    return exchanges;
}

float share_for(const Situation& now, Seat rival, int rounds_of_talks = 0) {
    return std::min(most_share,
                    first_share + share_per_refusal * (now.memory.rivals[rival].refusals + rounds_of_talks));
}

/// A bargain at a price, with what it promises the bot.
struct Prospect {
    Bargain bargain;
    Money payment = 0;
    float promise = 0;
};

void keep_best(std::vector<Prospect>& prospects, std::size_t count) {
    std::erase_if(prospects, [](const Prospect& prospect) { return prospect.promise <= 0; });
    std::ranges::stable_sort(prospects, std::greater{}, &Prospect::promise);
    if (prospects.size() > count) prospects.erase(prospects.begin() + count, prospects.end());
}

/// Sets the price, and promises nothing if the bot may not propose it.
void set_price(const Situation& now, Prospect& prospect, Verb verb, float share) {
    const Bargain& bargain = prospect.bargain;
    const std::optional<Money> payment = bargain.price_for(share);
    prospect.promise = 0;
    if (!payment || !may_propose(now, verb, bargain.at(*payment))) return;
    prospect.payment = *payment;
    prospect.promise = bargain.agreement(*payment) * (bargain.gains(*payment).mine - bargain.margin());
}

/// The exchanges that gain the two sides most together, by the evaluation.
std::vector<Prospect> screened(Search& search, const Situation& now, const StatusQuo& before) {
    std::vector<Prospect> prospects;
    for (const Seat rival : approachable_rivals(now)) {
        for (const Offer& goods : exchanges_with(now, rival)) {
            const Bargain bargain(search, now, before, goods);
            const std::optional<Money> payment = bargain.even_price();
            if (!payment || now.brief.stopped()) continue;
            const auto [mine, theirs] = bargain.gains(*payment);
            prospects.push_back({bargain, *payment, mine + theirs - bargain.margin()});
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
    const float agreement = prospect.bargain.agreement(prospect.payment);
    const State traded = after_trade(now, prospect.bargain.at(prospect.payment));
    return {move, if_agreed(traded, agreement, std::move(refused)), agreement * prospect.bargain.margin()};
}

/// The open offer's goods at the bot's price, if that is better for it than the price that is asked.
std::optional<Prospect> counter_prospect(const Situation& now, const Bargain& bargain,
                                         const task::Trade& trade) {
    if (trade.counters_left == 0 || now.turn().offers >= most_offers_a_turn ||
        now.brief.left_in_peace.contains(trade.offer.from) || debt_behind_trade(now.state) != nullptr)
        return std::nullopt;
    const float share = share_for(now, trade.offer.from, now.turn().offers);
    const Money asked = -payment_in(trade.offer);
    Prospect prospect{bargain};
    prospect.bargain.test(bargain.price_for(share).value_or(asked), playouts_to_price);
    set_price(now, prospect, Verb::counter, share);
    if (prospect.promise <= 0 || prospect.payment >= asked || objection(now, bargain.at(prospect.payment)))
        return std::nullopt;
    return prospect;
}

}  // namespace

Choices offer_choices(Search& search, const Situation& now) {
    if (now.turn().offers >= most_offers_a_turn || approachable_rivals(now).empty()) return {};
    const StatusQuo before(now);
    std::vector<Prospect> prospects = screened(search, now, before);
    const auto reprice = [&](Prospect& prospect) {
        set_price(now, prospect, Verb::offer, share_for(now, prospect.bargain.at(0).to));
    };
    std::ranges::for_each(prospects, reprice);
    keep_best(prospects, most_tested);

    Choices choices;
    for (Prospect& prospect : prospects) {
        prospect.bargain.test(prospect.payment, playouts_to_price);
        reprice(prospect);
        const Offer offer = prospect.bargain.at(prospect.payment);
        if (prospect.promise <= 0 || objection(now, offer)) continue;
        choices.push_back(proposing(now, prospect, {proposal(Verb::offer, offer), {}}, {{now.state}}));
    }
    return choices;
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
    const std::optional<Prospect> counter = counter_prospect(now, bargain, trade);
    if (!counter) return choices;
    const bool suits = choices.size() > 1 && counter->bargain.gains(asked).mine > bargain.margin();
    if (suits && asked - counter->payment < least_gain_by_haggling) return choices;
    const Lines refused =
        suits ? if_agreed(after_trade(now, terms), terms_stay_open, {{untraded}}) : Lines{{untraded}};
    const bool hands_over = suits && completes_group(now, terms.to, terms.get.deeds, terms.give.deeds);
    const Move move{proposal(Verb::counter, bargain.at(counter->payment)),
                    hands_over ? why("group_is_worth_more") : refusal};
    choices.push_back(proposing(now, *counter, move, refused));
    return choices;
}

Lines proposal_endings(Search& search, const Situation& now, const Action& action, Lines refused) {
    // A rival is quicker to take a gift than a fair trade.
    constexpr float lure_of_a_gift = 10;
    const auto* open = now.state.waiting_for<task::Trade>();
    const Offer offer{now.seat, open != nullptr ? open->offer.from : action.to, action.give, action.get};
    const State traded = after_trade(now, offer);
    const int playouts = search.scaled(playouts_to_price);
    const Chances before = search.chances(without_offer(now.state), playouts);
    const Chances after = search.chances(traded, playouts);
    const float lure = after[now.seat] < before[now.seat] ? lure_of_a_gift : 1;
    return if_agreed(traded, chance_of_agreement(lure * (after[offer.to] - before[offer.to])),
                     std::move(refused));
}

}  // namespace parlor::monopoly::bots
