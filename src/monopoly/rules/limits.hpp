// Small facts that several parts of the engine share.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "parlor/core/error.hpp"
#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly {

inline constexpr int rolls_in_jail = 3;
inline constexpr int doubles_to_jail = 3;
inline constexpr int most_counters = 3;
inline constexpr int card_utility_multiplier = 10;

constexpr std::uint16_t card_bit(int card) {
    return static_cast<std::uint16_t>(1U << static_cast<unsigned>(card));
}

/// The bit of the deck's one jail card.
inline std::uint16_t jail_card_bit(const Board& board, Deck deck) {
    int card = 0;
    while (board.cards(deck)[card].effect != Card::Effect::jail_free) ++card;
    return card_bit(card);
}

/// The steps to the next railroad or utility. Every board has some of both.
inline int steps_to_next(const Board& board, Square from, SquareKind kind) {
    int steps = 1;
    while (board[(from + steps) % square_count].kind != kind) ++steps;
    return steps;
}

/// The streets of a group, with the first repeated if there are fewer than three. A loop of fixed length
/// runs much faster than one whose end the processor must guess.
inline std::array<Square, 3> three_streets(SquareSet group) {
    const Square first = group.front();
    auto rest = group.begin();
    ++rest;
    const Square second = rest == group.end() ? first : *rest;
    ++rest;
    return {first, second, rest == group.end() ? first : *rest};
}

struct LevelRange {
    int lowest = 0;
    int highest = 0;
};

inline LevelRange levels_of(const State& state, SquareSet group) {
    const auto [first, second, third] = three_streets(group);
    return {std::min({state.level(first), state.level(second), state.level(third)}),
            std::max({state.level(first), state.level(second), state.level(third)})};
}

/// The debt at which a negotiation was, or is being, opened; null if there is none.
const task::Debt* debt_behind_trade(const State& state);

/// Whether a payment to the Bank for this cause goes to the pot.
constexpr bool feeds_pot(const Options& options, Cause cause) {
    return options.free_parking_pot &&
           (cause == Cause::tax || cause == Cause::jail_fine || cause == Cause::card);
}

/// Whether a player who is owed for this cause gets a bankrupt's deeds, as well as the cash.
constexpr bool creditor_inherits(const Options& options, Cause cause) {
    return cause != Cause::card || options.card_creditor_inherits;
}

/// Checks the terms alone, without regard to whose move it is.
Verdict check_offer(const Rules& rules, const State& state, const Offer& offer);

}  // namespace parlor::monopoly
