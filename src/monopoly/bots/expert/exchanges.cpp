#include "monopoly/bots/expert/exchanges.hpp"

#include "monopoly/bots/trading/offers.hpp"
#include "monopoly/bots/trading/trade_valuation.hpp"

namespace parlor::monopoly::bots {
namespace {

/// Every way to take none, one or two of these lots.
std::vector<SquareSet> bundles_of(const std::vector<SquareSet>& lots) {
    std::vector<SquareSet> bundles{{}};
    for (std::size_t one = 0; one < lots.size(); ++one) {
        bundles.push_back(lots[one]);
        for (std::size_t other = 0; other < one; ++other) bundles.push_back(lots[one] | lots[other]);
    }
    return bundles;
}

}  // namespace

std::vector<Offer> exchanges_with(const Situation& now, Seat rival) {
    const Board& board = now.rules.board;
    const SquareSet mine = now.me().deeds;
    const SquareSet theirs = now.state.players[rival].deeds;
    const SquareSet free = tradable(now.rules, now.state, now.seat) | tradable(now.rules, now.state, rival);
    std::vector<SquareSet> shared;
    std::vector<SquareSet> strays;
    for (const SquareSet group : board.groups) {
        if (group.meets(free)) (group.meets(mine) && group.meets(theirs) ? shared : strays).push_back(group);
    }
    const auto exchange = [&](SquareSet given, SquareSet taken) {
        return Offer{now.seat, rival, {.deeds = given & mine}, {.deeds = taken & theirs}};
    };
    std::vector<Offer> exchanges;
    const std::vector<SquareSet> bundles = bundles_of(shared);
    for (const SquareSet taken : bundles) {
        for (const SquareSet given : bundles) {
            if (taken.meets(given)) continue;
            const Offer goods = exchange(given, taken);
            const bool for_cash = (taken | given).empty();
            if (!for_cash) exchanges.push_back(goods);
            const bool i_pay = for_cash || completes_group(now, now.seat, goods.give.deeds, goods.get.deeds);
            const bool they_pay = for_cash || completes_group(now, rival, goods.get.deeds, goods.give.deeds);
            for (const SquareSet stray : strays) {
                if (stray.meets(mine) ? i_pay : they_pay)
                    exchanges.push_back(exchange(given | stray, taken | stray));
            }
        }
    }
    return exchanges;
}

std::optional<Offer> rescue_terms(const Search& search, const Situation& now, const Payment& debt) {
    const SquareSet deeds = tradable(now.rules, now.state, debt.payer);
    const Money shortfall = debt.amount - raisable(now.rules, now.state, debt.payer);
    std::optional<Offer> best;
    float most = 0;
    for (bool grown = true; grown;) {
        grown = false;
        const SquareSet chosen = best ? best->get.deeds : SquareSet{};
        for (const SquareSet group : now.rules.board.groups) {
            const SquareSet lot = chosen | (group & deeds);
            const Money payment = shortfall + liquidation_value(now.rules, now.state, lot);
            const Offer terms{
                now.seat, debt.payer, {.cash = rounded_down(payment + round_sum - 1)}, {.deeds = lot}};
            if (lot == chosen || !may_propose(now, Verb::counter, terms)) continue;
            const float chance = search.evaluator().chances(after_trade(now, terms))[now.seat];
            if (chance <= most) continue;
            best = terms;
            most = chance;
            grown = true;
        }
    }
    return best && !objection(now, *best) ? best : std::nullopt;
}

}  // namespace parlor::monopoly::bots
