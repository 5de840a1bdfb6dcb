// What a bot has before it while it makes one decision.
#pragma once

#include <cstdlib>

#include "monopoly/bots/income.hpp"
#include "monopoly/bots/style.hpp"
#include "parlor/monopoly/bots.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {

using Move = Decision<Action>;

/// Bots bid and offer in multiples of this.
inline constexpr Money round_sum = 10;

constexpr Money rounded_down(float sum) {
    return static_cast<Money>(sum) / round_sum * round_sum;
}

/// The sum nearest `bad`, in steps from `good`, for which `holds` is true, given that it is for `good`.
template <class Predicate>
Money last_that(Money good, Money bad, Money step, Predicate holds) {
    if (holds(bad)) return bad;
    while (std::abs(bad - good) > step) {
        const Money middle = good + (bad - good) / 2 / step * step;
        (holds(middle) ? good : bad) = middle;
    }
    return good;
}

/// These terms as an offer or a counter of their maker.
constexpr Action proposal(Verb verb, const Offer& offer) {
    return {.verb = verb,
            .to = verb == Verb::offer ? offer.to : Seat::none,
            .give = offer.give,
            .get = offer.get};
}

/// What the maker of an offer pays; negative if it is paid.
constexpr Money payment_in(const Offer& offer) {
    return offer.give.cash - offer.get.cash;
}

struct Situation {
    const Rules& rules;
    const State& state;
    Seat seat;
    const Memory& memory;
    const Style& style;
    const PerSquare<float>& odds;
    const Brief& brief;

    /// The same bot in another position.
    Situation in(const State& other, const Memory& known) const {
        return {rules, other, seat, known, style, odds, brief};
    }

    const Player& me() const { return state.players[seat]; }
    Memory::Turn turn() const { return memory.turn_in(state); }
    bool allows(const Action& action) const { return !check(rules, state, seat, action); }

    /// The deeds that can be mortgaged without touching a whole group.
    SquareSet spare_deeds() const;
    /// Cash after mortgaging those.
    Money spare_funds() const;
    /// The rent that it expects to pay on its next turn.
    float exposure() const;
    /// The highest rent that one roll from where it stands could cost it.
    Money worst_rent() const;
    /// Rounds since a deed last changed hands.
    int quiet_rounds() const { return state.round - memory.last_transfer_round; }
    /// How eager a stalemate has made it to trade, from 0 to 1.
    float keenness() const;
    /// How far it has given up on winning as things stand, from 0 to 1. This comes later than keenness.
    float staleness() const;
};

}  // namespace parlor::monopoly::bots
