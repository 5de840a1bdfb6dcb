// Everything that changes during a game, as one small value. It holds no generator and no shuffled deck.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "parlor/core/fixed_vector.hpp"
#include "parlor/monopoly/task.hpp"

namespace parlor::monopoly {

struct Player {
    SquareSet deeds;
    Money cash = 0;
    Square square = start_square;
    bool in_jail = false;
    std::uint8_t jail_turns = 0;  ///< The failed rolls of this stay in jail.
    std::uint8_t out_order = 0;   ///< 1 for the first player to go bankrupt, and so on; 0 while playing.
    bool speed_die = false;       ///< The player throws it, having had a salary in a game that uses it.
    bool first_lap = false;       ///< The player may not buy or bid until their first salary.

    bool bankrupt() const { return out_order != 0; }
    bool operator==(const Player&) const = default;
};

struct DeckState {
    std::uint16_t undrawn = 0xFFFF;  ///< A bit for each card. The others are discarded, or held.
    Seat jail_card_holder = Seat::none;

    bool operator==(const DeckState&) const = default;
};

struct State {
    PerSeat<Player> players;
    int seats = 0;
    Seat turn = seat_at(0);
    Seat winner = Seat::none;
    Roll dice;                 ///< The last throw. A bonus is kept as the face 5.
    bool time_called = false;  ///< The time is up, so this round is the last.
    int doubles = 0;           ///< The doubles thrown in a row this turn.
    int round = 1;
    std::array<std::uint8_t, square_count> levels{};  ///< See Options::hotel_level.
    SquareSet mortgaged;
    int bank_houses = house_stock;
    int bank_hotels = hotel_stock;
    Money pot = 0;
    std::array<DeckState, 2> decks{};
    FixedVector<Task, 12> tasks;  ///< Empty once the game is over.

    /// The owner of the square, or Seat::none for the Bank.
    Seat owner(Square square) const {
        // With no early exit, the loop compiles without unpredictable branches.
        Seat owner = Seat::none;
#pragma GCC unroll max_seats
        for (int at = 0; at < max_seats; ++at)
            owner = players[seat_at(at)].deeds.contains(square) ? seat_at(at) : owner;
        return owner;
    }
    int level(Square square) const { return levels[static_cast<std::size_t>(square)]; }
    bool playing(Seat seat) const {
        return index(seat) >= 0 && index(seat) < seats && !players[seat].bankrupt();
    }
    int jail_cards(Seat seat) const {
        return (decks[0].jail_card_holder == seat ? 1 : 0) + (decks[1].jail_card_holder == seat ? 1 : 0);
    }
    DeckState& deck(Deck which) { return decks[static_cast<std::size_t>(which)]; }
    const DeckState& deck(Deck which) const { return decks[static_cast<std::size_t>(which)]; }

    /// The task that the game waits for, if it is a `T`.
    template <class T>
    const T* waiting_for() const {
        return tasks.empty() ? nullptr : std::get_if<T>(&tasks.back());
    }

    bool operator==(const State&) const = default;
};
static_assert(std::is_trivially_copyable_v<State>);

}  // namespace parlor::monopoly
