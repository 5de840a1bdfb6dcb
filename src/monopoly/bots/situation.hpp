// The inputs of one decision, and small helpers that every part of the bot uses.
#pragma once

#include <cstdlib>

#include "monopoly/bots/evaluation/income.hpp"
#include "monopoly/bots/reasons.hpp"
#include "monopoly/bots/style.hpp"
#include "parlor/monopoly/bots.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {

/// Bots bid and offer in multiples of this.
inline constexpr Money round_sum = 10;

constexpr Money rounded_down(float sum) {
    return static_cast<Money>(sum) / round_sum * round_sum;
}

/// Finds the sum nearest `bad`, in steps from `good`, for which `holds` is true. It must be true of `good`.
template <class Predicate>
Money bisect(Money good, Money bad, Money step, Predicate holds) {
    if (holds(bad)) return bad;
    while (std::abs(bad - good) > step) {
        const Money middle = good + (bad - good) / 2 / step * step;
        (holds(middle) ? good : bad) = middle;
    }
    return good;
}

/// The action that makes these terms as an offer or as a counter.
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
    /// The bot's cash after mortgaging its spare deeds.
    Money spare_funds() const;
    /// The rent that the bot expects to pay on its next turn.
    float expected_rent() const;
    /// The highest rent that the bot's next roll could cost it.
    Money worst_rent() const;
    /// The rent that a bonus move which is still to come will cost the bot.
    Money bonus_rent() const;
    /// Rounds since a deed last changed hands.
    int quiet_rounds() const { return state.round - memory.last_transfer_round; }
    /// How eager a stalemate has made the bot to trade, from 0 to 1.
    float trade_urgency() const;
    /// How far the bot has given up on winning as things stand, from 0 to 1. It rises later than
    /// `trade_urgency`.
    float staleness() const;
};

}  // namespace parlor::monopoly::bots
