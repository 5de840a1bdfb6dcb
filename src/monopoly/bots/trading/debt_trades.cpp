#include "monopoly/bots/trading/debt_trades.hpp"

#include <tuple>
#include <vector>

#include "monopoly/bots/decisions/goal.hpp"
#include "monopoly/bots/last_round/final_count.hpp"
#include "monopoly/bots/memory.hpp"
#include "monopoly/bots/trading/trade_valuation.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

/// The bot makes this many offers to one rival over one debt, and then goes back to that rival's terms.
constexpr int most_debt_offers = 3;

Money jail_card_price(const Situation& now) {
    return now.rules.options.jail_fine * 3 / 5;
}

Money worth_of(const Situation& now, const Bundle& side) {
    return side.cash + face_value(now.rules, now.state, side.deeds) + side.jail_cards * jail_card_price(now);
}

/// What these terms, from the bot, cost it at face value.
Money loss_by(const Situation& now, const Offer& terms) {
    return worth_of(now, terms.give) - worth_of(now, terms.get);
}

Money shortfall_of(const Situation& now, const Payment& debt) {
    return debt.amount - raisable(now.rules, now.state, now.seat);
}

/// Whether these legal terms would only take a rival to the goal, or decide the final count for them with no
/// dice left to throw.
bool hands_over_the_win(const Situation& now, const Offer& terms) {
    if (now.rules.options.net_worth_goal > 0 &&
        hands_over_goal(now.rules, after_trade(now, terms), without_offer(now.state), now.seat))
        return true;
    if (!now.style.searches_last_round || !is_last_turn(now.rules, now.state)) return false;
    const FinalChances traded = final_chances(now.rules, after_trade(now, terms), terms.to);
    return traded.resolution == 0 && traded.is_win() &&
           !final_chances(now.rules, without_offer(now.state), terms.to).is_win();
}

bool is_allowed(const Situation& now, const Offer& terms) {
    return !check_offer(now.rules, now.state, terms) && !hands_over_the_win(now, terms);
}

/// The deeds and cards that the bot misses least, of those that are worth `shortfall` more than the Bank
/// would lend on them. It is a knapsack, filled a dollar at a time.
std::optional<Bundle> cheapest_lot(const Situation& now, Seat rival, Money shortfall) {
    struct Lot {
        Bundle goods;
        Money harm = 0;
    };
    const SquareSet deeds =
        prompt(now.state) == Prompt::debt ? now.me().deeds : tradable(now.rules, now.state, now.seat);
    const int cards = now.state.jail_cards(now.seat);
    if (shortfall > face_value(now.rules, now.state, deeds) + cards * now.rules.options.jail_fine)
        return std::nullopt;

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
    for (int card = 0; card < cards; ++card)
        add({{.jail_cards = 1}, jail_card_price(now)}, now.rules.options.jail_fine);
    const SquareSet whole = whole_groups(now.rules.board, now.me().deeds);
    for (const Square deed : deeds) {
        const SquareInfo& info = now.rules.board[deed];
        const bool is_key_deed = whole.contains(deed) || completes_group(now, rival, {}, {deed});
        Money harm = is_key_deed ? 2 * info.price : info.price;
        for (const Square street : now.rules.board.group_of(deed))
            harm += now.state.level(street) * info.house_price;
        add({{.deeds = {deed}}, harm}, info.mortgage_value());
    }
    return best.back() ? std::optional(best.back()->goods) : std::nullopt;
}

/// A sale to one rival, and the step that must come before it can be offered.
struct DebtOffer {
    Offer offer;
    std::optional<Action> preparation;
};

/// A swap with a rival who is short of cash: the cheapest lot for their cheapest deed whose mortgage would
/// cover the debt. If they refuse that, the bot offers a lot that is worth as much as the deed.
std::optional<DebtOffer> next_swap(const Situation& now, const Payment& debt, Seat rival) {
    const Memory::DebtTalks talks = now.memory.talks_in(now.state, rival);
    const SquareSet theirs = mortgageable(now.rules, now.state, rival);
    std::optional<Offer> best;
    for (const bool evens_up : {false, true}) {
        for (const Square deed : theirs) {
            const auto lot =
                cheapest_lot(now, rival, evens_up ? now.rules.board[deed].price : shortfall_of(now, debt));
            if (!lot) continue;
            const Offer swap{now.seat, rival, *lot, {.deeds = {deed}}};
            const bool concedes =
                talks.own_terms.get.deeds.empty() || (evens_up && talks.own_terms.give != *lot);
            if (!concedes || (best && worth_of(now, best->get) <= worth_of(now, swap.get)) ||
                !is_allowed(now, swap))
                continue;
            if (raisable(now.rules, after_trade(now, swap), now.seat) >= debt.amount) best = swap;
        }
        if (best) return DebtOffer{*best};
    }
    return std::nullopt;
}

/// Offers the cheapest lot, for less than this rival was last asked for it.
std::optional<DebtOffer> next_debt_offer(const Situation& now, const Payment& debt, Seat rival) {
    const Memory::DebtTalks talks = now.memory.talks_in(now.state, rival);
    // An heir has no reason to pay for a part of what a bankruptcy would hand over, so it is asked only once.
    const bool inherits = rival == debt.payee && creditor_inherits(now.rules.options, debt.cause);
    if (talks.offers >= (inherits && !talks.their_terms ? 1 : most_debt_offers)) return std::nullopt;
    const Money shortfall = shortfall_of(now, debt);
    const std::optional<Bundle> lot = cheapest_lot(now, rival, shortfall);
    if (!lot) return std::nullopt;

    DebtOffer attempt{{now.seat, rival, *lot, {}}};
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
        attempt.preparation = Action{Verb::mortgage, clear.front()};
    }
    for (const Square deed : clear) {
        if (group_is_built(now.rules, now.state, deed)) attempt.preparation = Action{Verb::sell_all, deed};
    }
    if (attempt.preparation && prompt(now.state) != Prompt::debt) return std::nullopt;

    const Money asked_before = talks.own_terms.give == *lot ? talks.own_terms.get.cash : INT32_MAX;
    for (const Money sum : {std::max(needed, worth_of(now, *lot)), needed}) {
        attempt.offer.get.cash =
            std::max(needed, std::min({most, rounded_down(sum + round_sum - 1), worth_of(now, *lot)}));
        if (attempt.offer.get.cash < asked_before && (attempt.preparation || is_allowed(now, attempt.offer)))
            return attempt;
    }
    return std::nullopt;
}

/// The rivals who take offers, in the order to ask them: the least asked, then not the creditor, then the
/// richest.
FixedVector<Seat, max_seats> rivals_to_ask(const Situation& now, const Payment& debt) {
    auto rivals = rivals_of(now.state, now.seat);
    rivals.erase_if([&](Seat rival) { return now.brief.left_in_peace.contains(rival); });
    std::ranges::stable_sort(rivals, {}, [&](Seat rival) {
        return std::tuple(now.memory.talks_in(now.state, rival).offers, rival == debt.payee,
                          -now.state.players[rival].cash);
    });
    return rivals;
}

/// The best sale of all the bot's deeds in one group, to a rival who has not been asked yet and should want
/// them at face value or more.
std::optional<Offer> best_sale(const Situation& now, const Payment& debt) {
    const StatusQuo before(now);
    const SquareSet deeds = tradable(now.rules, now.state, now.seat);
    std::optional<Offer> best;
    float best_gain = 0;
    for (const Seat rival : rivals_to_ask(now, debt)) {
        if (rival == debt.payee || now.memory.talks_in(now.state, rival).offers > 0) continue;
        for (const SquareSet group : now.rules.board.groups) {
            const SquareSet lot = group & deeds;
            if (lot.empty()) continue;
            const TradeValuation valuation(now, before, {now.seat, rival, {.deeds = lot}, {}});
            const std::optional<Money> payment = valuation.least_they_would_take();
            if (!payment || -*payment < face_value(now.rules, now.state, lot)) continue;
            const float gain = valuation.gains(*payment).mine;
            const Offer offer = valuation.at(*payment);
            if ((!best || gain > best_gain) && is_allowed(now, offer)) {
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
        const Memory::DebtTalks talks = now.memory.talks_in(now.state, rival);
        if (!talks.their_terms || talks.offers > most_debt_offers + 1) continue;
        if (!is_allowed(now, *talks.their_terms)) continue;
        if (!best || loss_by(now, *talks.their_terms) < loss_by(now, *best)) best = talks.their_terms;
    }
    return best;
}

}  // namespace

const Payment* unpayable_debt(const Situation& now) {
    const task::Debt* debt = debt_behind_trade(now.state);
    const bool unpayable =
        debt != nullptr && debt->payment.payer == now.seat && shortfall_of(now, debt->payment) > 0;
    return unpayable ? &debt->payment : nullptr;
}

std::optional<Move> trade_to_pay_debt(const Situation& now, const Payment& debt) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::debt && shortfall_of(now, debt) > 0);
    constexpr ListedReason reason = why("sale_covers_debt");
    if (const auto sale = now.style.negotiates ? best_sale(now, debt) : std::nullopt)
        return Move{proposal(Verb::offer, *sale), reason};
    const std::optional<Offer> standing = best_standing_terms(now, debt);
    for (const Seat rival : rivals_to_ask(now, debt)) {
        const std::optional<DebtOffer> attempt = next_debt_offer(now, debt, rival);
        if (!attempt || (standing && loss_by(now, attempt->offer) >= loss_by(now, *standing))) continue;
        if (attempt->preparation) return Move{*attempt->preparation, why("prepares_sale")};
        return Move{proposal(Verb::offer, attempt->offer), reason};
    }
    if (!standing) return std::nullopt;
    return Move{proposal(Verb::offer, *standing), why("best_terms_left")};
}

Move answer_in_debt(const Situation& now, const task::Trade& trade, const Payment& debt) {
    PARLOR_ASSERT(prompt(now.state) == Prompt::trade && debt.payer == now.seat);
    const Offer terms = trade.offer.turned_round();
    const Money loss = loss_by(now, terms);
    const Move fair{{Verb::accept}, why("covers_debt_fairly")};
    if (hands_over_the_win(now, terms)) return {{Verb::reject}, why("would_hand_over_win")};
    if (has_quoted(now.memory, now.state, terms)) return {{Verb::accept}, why("meets_own_terms")};
    if (loss <= 0 && TradeValuation(now, StatusQuo(now), terms).suits_me(payment_in(terms))) return fair;

    if (trade.counters_left > 0) {
        // Terms at face value are worth a counter only if they take more deeds than the debt calls for.
        const Money given = worth_of(now, terms.give);
        if (const auto attempt = next_debt_offer(now, debt, terms.to);
            attempt &&
            (loss > 0 ? loss_by(now, attempt->offer) < loss
                      : loss_by(now, attempt->offer) <= 0 && worth_of(now, attempt->offer.give) < given)) {
            return {proposal(Verb::counter, attempt->offer), why("just_covers_debt")};
        }
    }
    if (loss <= 0) return fair;

    const State rejected = without_offer(now.state);
    const Situation at_debt = now.in(rejected, now.memory);
    for (const Seat rival : rivals_to_ask(now, debt)) {
        if (rival == terms.to) continue;
        if (const auto attempt = next_debt_offer(at_debt, debt, rival);
            attempt && loss_by(now, attempt->offer) < loss)
            return {{Verb::reject}, why("may_find_better_terms")};
    }
    if (const auto standing = best_standing_terms(now, debt); standing && loss_by(now, *standing) < loss)
        return {{Verb::reject}, why("has_better_terms")};
    return {{Verb::accept}, why("only_way_to_pay")};
}

}  // namespace parlor::monopoly::bots
