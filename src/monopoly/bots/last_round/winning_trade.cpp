#include "monopoly/bots/last_round/winning_trade.hpp"

#include <vector>

#include "monopoly/bots/last_round/final_count.hpp"
#include "monopoly/bots/trading/trade_valuation.hpp"

namespace parlor::monopoly::bots {
namespace {

/// The bundles to try from one seat: nothing, a jail card, each deed alone, and ever more deeds in the order
/// of the board.
std::vector<Bundle> lots_of(const Situation& now, Seat seat) {
    std::vector<Bundle> lots{{}};
    if (now.state.jail_cards(seat) > 0) lots.push_back({.jail_cards = 1});
    SquareSet heap;
    for (const Square deed : tradable(now.rules, now.state, seat)) {
        lots.push_back({.deeds = {deed}});
        heap.insert(deed);
        if (heap.size() > 1) lots.push_back({.deeds = heap});
    }
    return lots;
}

/// The most of the rival's deeds, by face value, whose fees the bot could pay after giving `give` for them.
Bundle largest_lot(const Situation& now, Seat rival, const Bundle& give) {
    const SquareSet deeds = tradable(now.rules, now.state, rival);
    const auto fees = [&](SquareSet lot) { return transfer_fees(now.rules, now.state, lot); };
    const auto face = [&](SquareSet lot) { return face_value(now.rules, now.state, lot); };
    const Money received = give.empty() ? -1 : now.state.players[rival].cash - fees(give.deeds);
    const Money budget = std::max(0, now.me().cash + received);
    if (fees(deeds) <= budget) return {.deeds = deeds};
    std::vector<SquareSet> best(budget + 1, deeds - now.state.mortgaged);
    for (const Square deed : deeds& now.state.mortgaged) {
        const Money fee = now.rules.board[deed].mortgage_fee();
        for (Money sum = budget; sum >= fee; --sum) {
            const SquareSet more = best[sum - fee] | SquareSet{deed};
            if (face(more) > face(best[sum])) best[sum] = more;
        }
    }
    return {.deeds = best.back()};
}

/// These goods at the most that the bot can pay for them and win.
std::optional<Offer> at_winning_price(const Situation& now, const Offer& goods) {
    const auto cash_after_fees = [&](Seat seat, SquareSet received) {
        return now.state.players[seat].cash - transfer_fees(now.rules, now.state, received);
    };
    Money lowest = -cash_after_fees(goods.to, goods.give.deeds);
    Money highest = cash_after_fees(now.seat, goods.get.deeds);
    if (goods.give.empty()) lowest = std::max(lowest, 1);
    if (goods.get.empty()) highest = std::min(highest, -1);
    const auto wins = [&](Money payment) {
        const Offer offer = with_payment(goods, payment);
        return !check_offer(now.rules, now.state, offer) &&
               final_chances(now.rules, after_trade(now, offer), now.seat).is_win();
    };
    if (lowest > highest || !wins(lowest)) return std::nullopt;
    return with_payment(goods, bisect(lowest, highest, 1, wins));
}

}  // namespace

std::optional<Offer> winning_trade(const Situation& now, SeatSet rivals) {
    const auto burden = [&](const Offer& offer) {
        const Money loss = net_worth(now.rules, now.state, offer.to) -
                           net_worth(now.rules, after_trade(now, offer), offer.to);
        return std::pair(loss, (offer.give.deeds | offer.get.deeds).size());
    };
    std::optional<Offer> best;
    const auto consider = [&](const Offer& goods) {
        const std::optional<Offer> offer = at_winning_price(now, goods);
        if (offer && (!best || burden(*offer) < burden(*best))) best = offer;
    };
    for (const Seat rival : rivals - now.brief.left_in_peace) {
        const std::vector<Bundle> on_offer = lots_of(now, rival);
        for (const Bundle& give : lots_of(now, now.seat)) {
            for (const Bundle& get : on_offer) consider({now.seat, rival, give, get});
            consider({now.seat, rival, give, largest_lot(now, rival, give)});
        }
    }
    return best;
}

}  // namespace parlor::monopoly::bots
