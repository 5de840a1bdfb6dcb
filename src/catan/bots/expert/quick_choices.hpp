// How the players of a playout discard, rob and trade. They see every hand. Each function tries its choices
// on the position itself, and leaves it as it was.
#pragma once

#include <optional>

#include "catan/bots/evaluation/evaluator.hpp"

namespace parlor::catan::bots {

/// The seat's strength if `change` were added to its hand.
float strength_with(const Evaluator& evaluator, Position& position, Seat seat, const Cards& change);

/// Drops the card that is missed least, one at a time.
Cards quick_discard(const Evaluator& evaluator, Position& position, Seat seat);

struct Robbery {
    Action action;
    float chance = -1;  ///< The current player's, after the block and the theft.
};
Robbery quick_robbery(const Evaluator& evaluator, Position& position);

/// The terms are from the current player's side.
struct Swap {
    Terms terms;
    Seat partner = Seat::none;

    bool operator==(const Swap&) const = default;
};
/// One or two cards for the one that the current player wants most, if that raises the chances of both sides.
/// The position must be at Stage::building.
std::optional<Swap> quick_swap(const Evaluator& evaluator, Position& position);
/// The same for these terms, with one of these rivals.
std::optional<Swap> agreed_swap(const Evaluator& evaluator, Position& position, const Terms& terms,
                                SeatSet rivals);
bool can_swap(const State& world, const Swap& swap);
/// Moves the cards, which both must hold.
void make_swap(State& state, const Swap& swap);

}  // namespace parlor::catan::bots
