#include "monopoly/bots/trading/trade_valuation.hpp"

#include <algorithm>

#include "monopoly/bots/decisions/jail.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr Money no_limit = INT32_MAX / 2;

State exchanged(State state, const Offer& goods) {
    Player& from = state.players[goods.from];
    Player& to = state.players[goods.to];
    from.deeds = (from.deeds - goods.give.deeds) | goods.get.deeds;
    to.deeds = (to.deeds - goods.get.deeds) | goods.give.deeds;
    return state;
}

/// Those of these deeds that would earn the seat next to nothing: mortgaged ones and utilities, unless they
/// join a deed that it holds.
SquareSet idle_deeds_among(const Situation& now, Seat seat, SquareSet deeds) {
    SquareSet idle_deeds;
    for (const Square deed : deeds) {
        const bool idle =
            now.state.mortgaged.contains(deed) || now.rules.board[deed].kind == SquareKind::utility;
        if (idle && !now.rules.board.group_of(deed).meets(now.state.players[seat].deeds))
            idle_deeds.insert(deed);
    }
    return idle_deeds;
}

/// The most that the seat will pay, whatever the evaluation says; negative if it has to be paid. A seat that
/// gains no group will not part with deeds below face value or for idle ones, hand over a group without a
/// premium, or pay for idle mortgaged deeds as if they were clear.
Money most_at_face_value(const Situation& now, Seat seat, Seat other, SquareSet out, SquareSet in) {
    const auto face = [&](SquareSet deeds) { return face_value(now.rules, now.state, deeds); };
    const SquareSet idle_deeds = idle_deeds_among(now, seat, in);
    if (out.empty()) return idle_deeds.meets(now.state.mortgaged) ? face(in) + face(in) / 2 : no_limit;

    const SquareSet completing =
        whole_groups(now.rules.board, (now.state.players[other].deeds - in) | out) & out;
    if (completing.empty()) return face(in - idle_deeds) - face(out);
    Money premium = 0;
    for (const Square street : completing) premium += now.rules.board[street].price / 2;
    return face(in) - face(out) - premium;
}

constexpr Money floor_to_round_sum(Money sum) {
    return sum >= 0 ? rounded_down(sum) : -rounded_down(round_sum - 1 - sum);
}

}  // namespace

bool completes_group(const Situation& now, Seat seat, SquareSet given, SquareSet received) {
    const SquareSet deeds = (now.state.players[seat].deeds - given) | received;
    return !(whole_groups(now.rules.board, deeds) & received).empty();
}

State without_offer(State state) {
    if (state.waiting_for<task::Trade>() != nullptr) state.tasks.pop_back();
    return state;
}

State after_trade(const Situation& now, const Offer& terms) {
    State state = without_offer(now.state);
    state.tasks.push_back(task::Trade{terms});
    apply(now.rules, state, Action{Verb::accept});
    return state;
}

StatusQuo::StatusQuo(const Situation& now)
    : evaluation(now.rules, now.state, now.odds, now.style.eval_weights, now.staleness()),
      worths(evaluation.worths()) {
    standings[now.seat] = evaluation.standing(worths, now.seat);
    for (const Seat rival : rivals_of(now.state, now.seat))
        standings[rival] = evaluation.standing(worths, rival);
}

TradeValuation::TradeValuation(const Situation& now, const StatusQuo& before, const Offer& goods)
    : goods_(goods),
      after_(before.evaluation.with_holdings(exchanged(now.state, goods), {goods.from, goods.to})),
      mine_(side_of(now, before, goods.from, goods.give, goods.get)),
      theirs_(side_of(now, before, goods.to, goods.get, goods.give)) {}

TradeValuation::Side TradeValuation::side_of(const Situation& now, const StatusQuo& before, Seat seat,
                                             const Bundle& out, const Bundle& in) const {
    const Money fees = transfer_fees(now.rules, now.state, in.deeds);
    const Money cash = now.state.players[seat].cash - fees;
    const Seat other = seat == goods_.from ? goods_.to : goods_.from;
    const bool new_group = completes_group(now, seat, out.deeds, in.deeds);
    const float margin = now.style.margin * face_value(now.rules, now.state, out.deeds) / before.worths[seat];
    Side side{.standing = before.standings[seat],
              .margin = margin * (1 - now.trade_urgency()),
              .margin_waived = margin * now.trade_urgency(),
              .most_to_pay = cash,
              .cash = cash};
    if (in.jail_cards != out.jail_cards) {
        side.card_worth = (in.jail_cards - out.jail_cards) * jail_card_worth(now, seat);
    }
    if (!new_group)
        side.most_to_pay = std::min(
            cash, most_at_face_value(now, seat, other, out.deeds, in.deeds) + side.card_worth - fees);
    return side;
}

TradeValuation::Gains TradeValuation::gains(Money payment) const {
    // Each side sees the cards as so much cash.
    const auto gain = [&](const Side& side, Seat seat, const Worths& worths) {
        return after_.standing(worths, seat) - side.standing - side.margin;
    };
    const Worths as_i_see_it = after_.worths({goods_.from, goods_.to, payment - mine_.card_worth});
    const Worths as_they_see_it = mine_.card_worth == 0 && theirs_.card_worth == 0
                                      ? as_i_see_it
                                      : after_.worths({goods_.from, goods_.to, payment + theirs_.card_worth});
    return {gain(mine_, goods_.from, as_i_see_it) + correction_, gain(theirs_, goods_.to, as_they_see_it)};
}

void TradeValuation::test(const Situation& now, RolloutComparison& comparison, Money payment) {
    correction_ = 0;
    const float lead = gains(payment).mine;
    // A jail card alone makes too little difference for playouts to find.
    if ((goods_.give.deeds | goods_.get.deeds).empty()) return;
    if (payment > mine_.most_to_pay || -payment > theirs_.cash || !is_close_call(now, lead)) return;
    const float estimate = lead + mine_.margin;
    // In playouts one side's gain is the other's loss, so they alone could keep a stalemate going for ever.
    correction_ = (comparison.gain(after_trade(now, at(payment)), estimate, mine_.margin) - estimate) *
                  (1 - now.staleness());
}

void TradeValuation::test_at_limit(const Situation& now) {
    correction_ = 0;
    RolloutComparison comparison(now, without_offer(now.state));
    test(now, comparison, most_i_would_pay(no_limit).value_or(-floor_to_round_sum(theirs_.cash)));
    // Beyond `max_gap` the evaluation decides alone, so playouts must not disagree with it there.
    correction_ = std::clamp(correction_, -now.style.rollouts.max_gap, now.style.rollouts.max_gap);
}

TradeValuation::Grounds TradeValuation::grounds(Money payment) const {
    if (payment > mine_.most_to_pay) return Grounds::face_value;
    const float lead = gains(payment).mine;
    if ((lead > 0) != (lead - correction_ > 0)) return Grounds::playouts;
    return lead > 0 && lead <= mine_.margin_waived ? Grounds::stalemate : Grounds::evaluation;
}

float TradeValuation::my_chance_of_ruin(Money payment) const {
    return after_.chance_of_ruin(goods_.from, {goods_.from, goods_.to, payment});
}

bool TradeValuation::suits_me(Money payment) const {
    return payment <= mine_.most_to_pay && gains(payment).mine > 0;
}

TradeValuation::Range TradeValuation::limits() const {
    return {-floor_to_round_sum(theirs_.most_to_pay), floor_to_round_sum(mine_.most_to_pay)};
}

std::optional<TradeValuation::Range> TradeValuation::agreeable() const {
    for (Range open = limits(); open.lowest <= open.highest;) {
        const Money middle = open.lowest + rounded_down((open.highest - open.lowest) / 2.F);
        const auto [mine, theirs] = gains(middle);
        if (mine <= 0 && theirs <= 0) break;
        if (mine <= 0) {
            open.highest = middle - round_sum;
        } else if (theirs <= 0) {
            open.lowest = middle + round_sum;
        } else {
            return Range{
                bisect(middle, open.lowest, round_sum, [&](Money sum) { return gains(sum).theirs > 0; }),
                bisect(middle, open.highest, round_sum, [&](Money sum) { return gains(sum).mine > 0; })};
        }
    }
    return std::nullopt;
}

std::optional<Money> TradeValuation::most_i_would_pay(Money ceiling) const {
    const Money lowest = -floor_to_round_sum(theirs_.cash);
    const Money highest = floor_to_round_sum(std::min(ceiling, mine_.most_to_pay));
    if (lowest > highest || !suits_me(lowest)) return std::nullopt;
    return bisect(lowest, highest, round_sum, [&](Money sum) { return suits_me(sum); });
}

std::optional<Money> TradeValuation::least_they_would_take() const {
    const auto suits_them = [&](Money sum) { return gains(sum).theirs > 0; };
    const Money lowest = -floor_to_round_sum(theirs_.most_to_pay);
    const Money highest = floor_to_round_sum(mine_.cash);
    if (lowest > highest || !suits_them(highest)) return std::nullopt;
    return bisect(highest, lowest, round_sum, suits_them);
}

Offer TradeValuation::at(Money payment) const {
    return with_payment(goods_, payment);
}

Offer with_payment(Offer offer, Money payment) {
    offer.give.cash = std::max(0, payment);
    offer.get.cash = std::max(0, -payment);
    return offer;
}

}  // namespace parlor::monopoly::bots
