#include "monopoly/bots/bargain.hpp"

#include <algorithm>

#include "monopoly/bots/jail.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr int quiet_rounds_before_impatience = 3;
// In standing, so roughly in parts of what the bot is worth.
constexpr float impatience_a_round = 0.005F;
constexpr float most_impatience = 0.12F;

/// A game that never ends is nobody's win, so the longer nothing moves, the more a new group is worth.
float impatience(const Situation& now) {
    const int overdue = now.quiet_rounds() - quiet_rounds_before_impatience;
    return std::clamp(overdue * impatience_a_round, 0.F, most_impatience);
}

State exchanged(State state, const Offer& goods) {
    Player& from = state.players[goods.from];
    Player& to = state.players[goods.to];
    from.deeds = (from.deeds - goods.give.deeds) | goods.get.deeds;
    to.deeds = (to.deeds - goods.get.deeds) | goods.give.deeds;
    return state;
}

/// The round sum nearest `bad` for which `holds` is true, given that it is for `good`.
template <class Predicate>
Money last_that(Money good, Money bad, Predicate holds) {
    if (holds(bad)) return bad;
    while (std::abs(bad - good) > round_sum) {
        const Money middle = good + rounded_down((bad - good) / 2.F);
        (holds(middle) ? good : bad) = middle;
    }
    return good;
}

constexpr Money floor_to_round_sum(Money sum) {
    return sum >= 0 ? rounded_down(sum) : -rounded_down(round_sum - 1 - sum);
}

}  // namespace

bool completes_group(const Situation& now, Seat seat, SquareSet given, SquareSet received) {
    const SquareSet deeds = (now.state.players[seat].deeds - given) | received;
    return !(whole_groups(now.rules.board, deeds) & received).empty();
}

StatusQuo::StatusQuo(const Situation& now)
    : outlook(now.rules, now.state, now.odds, now.style.foresight), worths(outlook.worths()) {
    standings[now.seat] = outlook.standing(worths, now.seat);
    for (const Seat rival : rivals_of(now.state, now.seat))
        standings[rival] = outlook.standing(worths, rival);
}

Bargain::Bargain(const Situation& now, const StatusQuo& before, const Offer& goods)
    : goods_(goods),
      after_(before.outlook.with_holdings(exchanged(now.state, goods), {goods.from, goods.to})),
      mine_(side_of(now, before, goods.from, goods.give, goods.get)),
      theirs_(side_of(now, before, goods.to, goods.get, goods.give)) {}

Bargain::Side Bargain::side_of(const Situation& now, const StatusQuo& before, Seat seat, const Bundle& out,
                               const Bundle& in) const {
    const Money fees = transfer_fees(now.rules, now.state, in.deeds);
    const Money cash = now.state.players[seat].cash - fees;
    Side side{.threshold = before.standings[seat] + now.style.margin *
                                                        face_value(now.rules, now.state, out.deeds) /
                                                        before.worths[seat],
              .most_to_pay = cash,
              .cash = cash};
    const bool breaks_group =
        !(whole_groups(now.rules.board, now.state.players[seat].deeds) & out.deeds).empty();
    const bool new_group = completes_group(now, seat, out.deeds, in.deeds);
    const Seat other = seat == goods_.from ? goods_.to : goods_.from;
    if (!breaks_group && (new_group || completes_group(now, other, in.deeds, out.deeds))) {
        side.threshold -= impatience(now);
    }
    if (in.jail_cards != out.jail_cards) {
        side.card_worth = (in.jail_cards - out.jail_cards) * jail_card_worth(now, seat);
    }
    // Whatever the valuation says, only a new group justifies parting with deeds below their face value.
    if (!new_group && !out.deeds.empty()) {
        const Money surplus =
            face_value(now.rules, now.state, in.deeds) - face_value(now.rules, now.state, out.deeds);
        side.most_to_pay = std::min(side.most_to_pay, surplus + side.card_worth - fees);
    }
    return side;
}

Bargain::Gains Bargain::gains(Money payment) const {
    // Each side sees the cards as so much cash.
    const auto gain = [&](const Side& side, Seat seat, const Worths& worths) {
        return after_.standing(worths, seat) - side.threshold;
    };
    const Worths as_i_see_it = after_.worths({goods_.from, goods_.to, payment - mine_.card_worth});
    const Worths as_they_see_it = mine_.card_worth == 0 && theirs_.card_worth == 0
                                      ? as_i_see_it
                                      : after_.worths({goods_.from, goods_.to, payment + theirs_.card_worth});
    return {gain(mine_, goods_.from, as_i_see_it), gain(theirs_, goods_.to, as_they_see_it)};
}

bool Bargain::suits_me(Money payment) const {
    return payment <= mine_.most_to_pay && gains(payment).mine > 0;
}

std::optional<Bargain::Range> Bargain::agreeable() const {
    const Range limits{-floor_to_round_sum(theirs_.most_to_pay), floor_to_round_sum(mine_.most_to_pay)};
    for (Range open = limits; open.lowest <= open.highest;) {
        const Money middle = open.lowest + rounded_down((open.highest - open.lowest) / 2.F);
        const auto [mine, theirs] = gains(middle);
        if (mine <= 0 && theirs <= 0) break;
        if (mine <= 0) {
            open.highest = middle - round_sum;
        } else if (theirs <= 0) {
            open.lowest = middle + round_sum;
        } else {
            return Range{last_that(middle, open.lowest, [&](Money sum) { return gains(sum).theirs > 0; }),
                         last_that(middle, open.highest, [&](Money sum) { return gains(sum).mine > 0; })};
        }
    }
    return std::nullopt;
}

std::optional<Money> Bargain::most_i_would_pay(Money ceiling) const {
    const Money lowest = -floor_to_round_sum(theirs_.cash);
    const Money highest = floor_to_round_sum(std::min(ceiling, mine_.most_to_pay));
    if (lowest > highest || !suits_me(lowest)) return std::nullopt;
    return last_that(lowest, highest, [&](Money sum) { return suits_me(sum); });
}

std::optional<Money> Bargain::least_they_would_take() const {
    const auto suits_them = [&](Money sum) { return gains(sum).theirs > 0; };
    if (theirs_.most_to_pay < 0 || !suits_them(0)) return std::nullopt;
    return last_that(0, -rounded_down(theirs_.most_to_pay), suits_them);
}

Offer Bargain::at(Money payment) const {
    Offer offer = goods_;
    offer.give.cash = std::max(0, payment);
    offer.get.cash = std::max(0, -payment);
    return offer;
}

}  // namespace parlor::monopoly::bots
