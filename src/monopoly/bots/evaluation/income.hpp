// What deeds earn. An income is the expected rent from one turn of one rival.
#pragma once

#include <bit>

#include "monopoly/rules/limits.hpp"
#include "monopoly/rules/odds.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly::bots {

inline constexpr int average_roll = 7;

/// The level at which a street has repaid its houses best; rents rise more slowly after it.
inline constexpr int best_level = 3;

/// A street's rent at this level, in a whole group.
inline Money rent_at_level(const Rules& rules, Square street, int level) {
    const auto& rent = rules.board[street].rent;
    if (level == 0) return 2 * rent[0];
    return level == rules.options.hotel_level() ? rent.back() : rent[level];
}

/// The houses on the whole board, where a hotel counts as the houses that it cost.
inline int levels_standing(const State& state) {
    // Eight levels are added at a time, and the multiplication sums the bytes into the top one.
    const auto words = std::bit_cast<std::array<std::uint64_t, square_count / 8>>(state.levels);
    const std::uint64_t sums = words[0] + words[1] + words[2] + words[3] + words[4];
    return static_cast<int>(sums * 0x0101'0101'0101'0101 >> 56U);
}

/// Whether a street at this level has room for another building, and the Bank has one.
inline bool bank_can_raise(const Rules& rules, const State& state, int level) {
    if (level == rules.options.hotel_level()) return false;
    return (level == rules.options.houses_per_hotel ? state.bank_hotels : state.bank_houses) > 0;
}

/// What one more building adds to the rent of a street at this level, which is below the hotel.
inline Money rent_of_next_level(const Rules& rules, Square street, int level) {
    // This is the difference of two calls of `rent_at_level`, without their branches.
    const auto& rent = rules.board[street].rent;
    const std::size_t next = level == rules.options.houses_per_hotel ? rent.size() - 1 : level + 1;
    return rent[next] - rent[level] * (1 + static_cast<int>(level == 0));
}

/// A player's mean income in a turn from salary and cards, less taxes and fines.
float bank_income(const Options& options);

/// A street to build on, when building need not be even.
struct Site {
    Square street = no_square;
    float yield = 0;  ///< Income for each dollar, counting the further buildings that this one leads to.
};
/// The best of a whole group's streets that the Bank has a building for. With `hotels` false, it is a house.
Site best_uneven_site(const Rules& rules, const State& state, const PerSquare<float>& odds, SquareSet group,
                      bool hotels = true);

/// The income of a whole group with every street at this level.
float income_at_level(const Rules& rules, const PerSquare<float>& odds, SquareSet group, int level);

/// The income of these owned deeds as they stand.
float income_of(const Rules& rules, const State& state, const PerSquare<float>& odds, SquareSet deeds);

struct GroupsHeld {
    SquareSet whole;         ///< The streets of whole groups.
    SquareSet last_streets;  ///< The streets that would each complete a group.
};

/// Every turn of every playout calls this, so it tests all groups at once by shifting bits.
inline GroupsHeld groups_held(const Board& board, SquareSet deeds) {
    const auto lacking = std::bit_cast<std::uint64_t>(board.streets - deeds);
    std::uint64_t lacking_a_mate = 0;
    for (int distance = 1; distance <= board.widest_group; ++distance) {
        const auto paired = std::bit_cast<std::uint64_t>(board.mate_ahead[distance]);
        lacking_a_mate |= (lacking >> distance & paired) | (lacking & paired) << distance;
    }
    const SquareSet mates_held = board.streets - std::bit_cast<SquareSet>(lacking_a_mate);
    return {mates_held & deeds, mates_held - deeds};
}

inline SquareSet whole_groups(const Board& board, SquareSet deeds) {
    return groups_held(board, deeds).whole;
}

/// What an unowned deed would do for a seat's groups.
enum class DeedRole : std::uint8_t { ordinary, adds, blocks, completes };
DeedRole role_of(const Board& board, const State& state, Seat seat, Square deed);

/// Whether the deed completes a group, for the seat or for a rival.
constexpr bool is_key(DeedRole role) {
    return role == DeedRole::completes || role == DeedRole::blocks;
}

FixedVector<Seat, max_seats> rivals_of(const State& state, Seat seat);

/// The deeds of all of this seat's rivals.
inline SquareSet rival_deeds(const State& state, Seat seat) {
    SquareSet deeds;
    for (const Player& player : state.players.values) deeds |= player.deeds;
    return deeds - state.players[seat].deeds;
}

/// The seat's deeds whose groups have no buildings.
SquareSet tradable(const Rules& rules, const State& state, Seat seat);

inline SquareSet mortgageable(const Rules& rules, const State& state, Seat seat) {
    return tradable(rules, state, seat) - state.mortgaged;
}

/// Cash after every mortgage that needs no building sold, which costs no net worth.
inline Money funds_without_selling(const Rules& rules, const State& state, Seat seat) {
    return state.players[seat].cash + liquidation_value(rules, state, mortgageable(rules, state, seat));
}

/// The rounds still to be played after this one; more than any game takes if there is no limit. With a goal
/// of net worth, it is an estimate of when the richest player will be there.
int rounds_left(const Rules& rules, const State& state);

}  // namespace parlor::monopoly::bots
