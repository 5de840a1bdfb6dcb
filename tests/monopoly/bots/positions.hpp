// Random positions, for the tests that hold the bots to a brute force.
#pragma once

#include "monopoly/rules/scenario.hpp"

namespace parlor::monopoly::testing {

struct Shape {
    int seats = 2;
    int whole_groups = 1;  ///< The most for one seat, as are the next two.
    int stray_deeds = 3;
    Money cash = 600;
    SquareSet unowned;  ///< Deeds that stay with the Bank.
};

/// With random options, but no round limit.
Position random_position(Random& random, const Shape& shape);

/// Moves the position to its last round, and adds cash so that the seat leads its richest rival by `lead`.
void make_last_round(Position& position, Seat seat, Money lead);

/// The position once every seat before this one has had an idle turn.
Scenario at_turn_of(const Position& position, Seat seat);

/// Any one of these.
Square pick(Random& random, SquareSet squares);

/// A legal offer of the pending seat to this rival, if one is found in some tries.
std::optional<Offer> random_offer(Random& random, const Scenario& game, Seat to);

}  // namespace parlor::monopoly::testing
