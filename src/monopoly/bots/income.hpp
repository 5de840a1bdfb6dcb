// What deeds earn. An income is the expected rent from one turn of one rival.
#pragma once

#include "monopoly/bots/odds.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly::bots {

inline constexpr int average_roll = 7;

/// The level at which a street has repaid its houses best; rents rise more slowly after it.
inline constexpr int best_level = 3;

/// A street's rent at this level, in a whole group.
Money rent_at_level(const Rules& rules, Square street, int level);

/// What one more building adds to the rent of a street at this level.
inline Money rent_of_next_level(const Rules& rules, Square street, int level) {
    return rent_at_level(rules, street, level + 1) - rent_at_level(rules, street, level);
}

/// The income of a whole group with every street at this level.
float income_at_level(const Rules& rules, const PerSquare<float>& odds, SquareSet group, int level);

/// The income of these owned deeds as they stand.
float income_of(const Rules& rules, const State& state, const PerSquare<float>& odds, SquareSet deeds);

/// Those of the deeds that make up whole groups of streets.
SquareSet whole_groups(const Board& board, SquareSet deeds);

/// What an unowned deed would do for a seat, in rising order of weight.
enum class Role : std::uint8_t { ordinary, adds, blocks, completes };
Role role_of(const Board& board, const State& state, Seat seat, Square deed);

FixedVector<Seat, max_seats> rivals_of(const State& state, Seat seat);

/// The deeds of all of this seat's rivals.
SquareSet rival_deeds(const State& state, Seat seat);

/// The rounds still to be played after this one; more than any game takes if there is no limit.
int rounds_left(const Rules& rules, const State& state);

}  // namespace parlor::monopoly::bots
