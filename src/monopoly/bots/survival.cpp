#include "monopoly/bots/survival.hpp"

#include <tuple>
#include <vector>

#include "monopoly/bots/bargain.hpp"
#include "monopoly/bots/final_count.hpp"
#include "monopoly/bots/manners.hpp"

namespace parlor::monopoly::bots {
namespace {

/// Of offers and counters to one rival over one debt, before it goes back to that rival's own terms.
constexpr int most_pleas = 3;
constexpr Money jail_card_price = fine_for_jail * 3 / 5;

Money worth_of(const Situation& now, const Bundle& side) {
    return side.cash + face_value(now.rules, now.state, side.deeds) + side.jail_cards * jail_card_price;
}

/// What these terms, from the bot, cost it at face value.
Money loss_by(const Situation& now, const Offer& terms) {
    return worth_of(now, terms.give) - worth_of(now, terms.get);
}

Money shortfall_of(const Situation& now, const Payment& debt) {
    return debt.amount - raisable(now.rules, now.state, now.seat);
}

/// Whether these legal terms would only decide the final count for the rival, with no dice left to throw.
bool hands_over_the_win(const Situation& now, const Offer& terms) {
    if (!now.style.plays_for_the_count || !is_last_turn(now.rules, now.state)) return false;
    const Prospect traded = prospect_of(now.rules, after_trade(now, terms), terms.to);
    return traded.resolution == 0 && traded.is_win() &&
           !prospect_of(now.rules, without_offer(now.state), terms.to).is_win();
}

bool is_open(const Situation& now, const Offer& terms) {
    return !check_offer(now.rules, now.state, terms) && !hands_over_the_win(now, terms);
}

/// The deeds and cards that the bot misses least, of those that are worth `shortfall` more than the Bank
/// would lend on them. It is a knapsack, filled a dollar at a time.
std::optional<Bundle> least_lot(const Situation& now, Seat rival, Money shortfall) {
    struct Lot {
        Bundle goods;
        Money harm = 0;
    };
    const SquareSet deeds =
        prompt(now.state) == Prompt::debt ? now.me().deeds : tradable(now.rules, now.state, now.seat);
    const int cards = now.state.jail_cards(now.seat);
    if (shortfall > face_value(now.rules, now.state, deeds) + cards * fine_for_jail) return std::nullopt;

    std::vector<std::optional<Lot>> best(shortfall + 1);
    best[0] = Lot{};
    const auto add = [&](const Lot& item, Money surplus) {
        for (Money sum = shortfall; sum > 0; --sum) {
            const std::optional<Lot>& rest = best[std::max(0, sum - surplus)];
            if (!rest || (best[sum] && best[sum]->harm <= rest->harm + item.harm)) continue;
            best[sum] = Lot{{.deeds = rest->goods.deeds | item.goods.deeds,
                             .jail_cards = rest->goods.jail_cards + item.goods.jail_cards},
                            rest->harm + item.harm};
        }
    };
    for (int card = 0; card < cards; ++card) add({{.jail_cards = 1}, jail_card_price}, fine_for_jail);
    const SquareSet whole = whole_groups(now.rules.board, now.me().deeds);
    for (const Square deed : deeds) {
        const SquareInfo& info = now.rules.board[deed];
        const bool is_key = whole.contains(deed) || completes_group(now, rival, {}, {deed});
        Money harm = is_key ? 2 * info.price : info.price;
        for (const Square street : now.rules.board.group_of(deed))
            harm += now.state.level(street) * info.house_price;
        add({{.deeds = {deed}}, harm}, info.mortgage_value());
    }
    return best.back() ? std::optional(best.back()->goods) : std::nullopt;
}

/// A sale to one rival, and the step that must come before it can be offered.
struct Plea {
    Offer offer;
    std::optional<Action> preparation;
};

/// For a rival who is short of cash: the least lot for their cheapest deed whose mortgage would cover the
/// debt. If they refuse that, a lot that is worth as much as the deed.
std::optional<Plea> next_swap(const Situation& now, const Payment& debt, Seat rival) {
    const Memory::Talks talks = now.memory.talks_in(now.state, rival);
    const SquareSet theirs = mortgageable(now.rules, now.state, rival);
    std::optional<Offer> best;
    for (const bool evens_up : {false, true}) {
        for (const Square deed : theirs) {
            const auto lot =
                least_lot(now, rival, evens_up ? now.rules.board[deed].price : shortfall_of(now, debt));
            if (!lot) continue;
            const Offer swap{now.seat, rival, *lot, {.deeds = {deed}}};
            const bool concedes =
                talks.own_terms.get.deeds.empty() || (evens_up && talks.own_terms.give != *lot);
            if (!concedes || (best && worth_of(now, best->get) <= worth_of(now, swap.get)) ||
                !is_open(now, swap))
                continue;
            if (raisable(now.rules, after_trade(now, swap), now.seat) >= debt.amount) best = swap;
        }
        if (best) return Plea{*best};
    }
    return std::nullopt;
}

/// The least lot, at a price that is lower than the last that this rival was asked for it.
std::optional<Plea> next_plea(const Situation& now, const Payment& debt, Seat rival) {
    const Memory::Talks talks = now.memory.talks_in(now.state, rival);
    // An heir has no reason to pay for a part of what a bankruptcy would hand over, so it is asked only once.
    const bool inherits = rival == debt.payee && creditor_inherits(now.rules.options, debt.cause);
    if (talks.pleas >= (inherits && !talks.their_terms ? 1 : most_pleas)) return std::nullopt;
    const Money shortfall = shortfall_of(now, debt);
    const std::optional<Bundle> lot = least_lot(now, rival, shortfall);
    if (!lot) return std::nullopt;

    Plea plea{{now.seat, rival, *lot, {}}};
    const SquareSet clear = lot->deeds - now.state.mortgaged;
    const Money most = now.state.players[rival].cash - transfer_fees(now.rules, now.state, lot->deeds);
    Money needed = shortfall;
    Money fees_if_mortgaged = 0;
    for (const Square deed : clear) {
        needed += now.rules.board[deed].mortgage_value();
        fees_if_mortgaged += now.rules.board[deed].mortgage_fee();
    }
    if (needed > most) {
        // Mortgaged, the lot needs less of the rival's cash.
        if (shortfall + fees_if_mortgaged > most) return next_swap(now, debt, rival);
        plea.preparation = Action{Verb::mortgage, clear.front()};
    }
    for (const Square deed : clear) {
        if (group_is_built(now.rules, now.state, deed)) plea.preparation = Action{Verb::sell_all, deed};
    }
    if (plea.preparation && prompt(now.state) != Prompt::debt) return std::nullopt;

    const Money asked_before = talks.own_terms.give == *lot ? talks.own_terms.get.cash : INT32_MAX;
    for (const Money sum : {std::max(needed, worth_of(now, *lot)), needed}) {
        plea.offer.get.cash =
            std::max(needed, std::min({most, rounded_down(sum + round_sum - 1), worth_of(now, *lot)}));
        if (plea.offer.get.cash < asked_before && (plea.preparation || is_open(now, plea.offer))) return plea;
    }
    return std::nullopt;
}

/// The rivals who take offers, in the order to ask them: the least asked, then not the creditor, then the
/// richest.
FixedVector<Seat, max_seats> rivals_to_ask(const Situation& now, const Payment& debt) {
    auto rivals = rivals_of(now.state, now.seat);
    rivals.erase_if([&](Seat rival) { return now.brief.left_in_peace.contains(rival); });
    std::ranges::stable_sort(rivals, {}, [&](Seat rival) {
        return std::tuple(now.memory.talks_in(now.state, rival).pleas, rival == debt.payee,
                          -now.state.players[rival].cash);
    });
    return rivals;
}

/// The best sale, of all that it holds of one group, that a rival not yet asked should want at face value or
/// more.
std::optional<Offer> best_sale(const Situation& now, const Payment& debt) {
    const StatusQuo before(now);
    const SquareSet deeds = tradable(now.rules, now.state, now.seat);
    std::optional<Offer> best;
    float best_gain = 0;
    for (const Seat rival : rivals_to_ask(now, debt)) {
        if (rival == debt.payee || now.memory.talks_in(now.state, rival).pleas > 0) continue;
        for (const SquareSet group : now.rules.board.groups) {
            const SquareSet lot = group & deeds;
            if (lot.empty()) continue;
            const Bargain bargain(now, before, {now.seat, rival, {.deeds = lot}, {}});
            const std::optional<Money> payment = bargain.least_they_would_take();
            if (!payment || -*payment < face_value(now.rules, now.state, lot)) continue;
            const float gain = bargain.gains(*payment).mine;
            const Offer offer = bargain.at(*payment);
            if ((!best || gain > best_gain) && is_open(now, offer)) {
                best = offer;
                best_gain = gain;
            }
        }
    }
    return best;
}

/// The least bad of the terms that rivals have named, and that the bot has not yet gone back to.
std::optional<Offer> best_standing_terms(const Situation& now, const Payment& debt) {
    std::optional<Offer> best;
    for (const Seat rival : rivals_to_ask(now, debt)) {
        const Memory::Talks talks = now.memory.talks_in(now.state, rival);
        if (!talks.their_terms || talks.pleas > most_pleas + 1) continue;
        if (!is_open(now, *talks.their_terms)) continue;
        if (!best || loss_by(now, *talks.their_terms) < loss_by(now, *best)) best = talks.their_terms;
    }
    return best;
}

}  // namespace

const Payment* ruinous_debt(const Situation& now) {
    const task::Debt* debt = debt_behind_trade(now.state);
    const bool ruinous =
        debt != nullptr && debt->payment.payer == now.seat && shortfall_of(now, debt->payment) > 0;
    return ruinous ? &debt->payment : nullptr;
}

std::optional<Move> trade_to_survive(const Situation& now, const Payment& debt) {
    constexpr std::string_view reason = "the sale would cover the debt";
    if (const auto sale = now.style.haggles ? best_sale(now, debt) : std::nullopt)
        return Move{proposal(Verb::offer, *sale), reason};
    const std::optional<Offer> standing = best_standing_terms(now, debt);
    for (const Seat rival : rivals_to_ask(now, debt)) {
        const std::optional<Plea> plea = next_plea(now, debt, rival);
        if (!plea || (standing && loss_by(now, plea->offer) >= loss_by(now, *standing))) continue;
        if (plea->preparation)
            return Move{*plea->preparation, "it clears the way for a sale to cover the debt"};
        return Move{proposal(Verb::offer, plea->offer), reason};
    }
    if (!standing) return std::nullopt;
    return Move{proposal(Verb::offer, *standing), "nobody would cover the debt on better terms"};
}

Move answer_in_debt(const Situation& now, const task::Trade& trade, const Payment& debt) {
    const Offer terms = trade.offer.turned_round();
    const Money loss = loss_by(now, terms);
    const Move fair{{Verb::accept}, "it covers the debt at a fair price"};
    if (hands_over_the_win(now, terms)) return {{Verb::reject}, "it would hand the other side the win"};
    if (has_named(now.memory, now.state, terms)) return {{Verb::accept}, "it meets the terms just named"};
    if (loss <= 0 && Bargain(now, StatusQuo(now), terms).suits_me(payment_in(terms))) return fair;

    if (trade.counters_left > 0) {
        // Terms at face value are worth a counter only if they take more deeds than the debt calls for.
        const Money given = worth_of(now, terms.give);
        if (const auto plea = next_plea(now, debt, terms.to);
            plea && (loss > 0 ? loss_by(now, plea->offer) < loss
                              : loss_by(now, plea->offer) <= 0 && worth_of(now, plea->offer.give) < given)) {
            return {proposal(Verb::counter, plea->offer), "this is the least that will cover the debt"};
        }
    }
    if (loss <= 0) return fair;

    const State rejected = without_offer(now.state);
    const Situation at_debt = now.in(rejected, now.memory);
    for (const Seat rival : rivals_to_ask(now, debt)) {
        if (rival == terms.to) continue;
        if (const auto plea = next_plea(at_debt, debt, rival); plea && loss_by(now, plea->offer) < loss)
            return {{Verb::reject}, "another player may cover the debt on better terms"};
    }
    if (const auto standing = best_standing_terms(now, debt); standing && loss_by(now, *standing) < loss)
        return {{Verb::reject}, "another player has named better terms"};
    return {{Verb::accept}, "it is the only way to pay the debt"};
}

}  // namespace parlor::monopoly::bots
