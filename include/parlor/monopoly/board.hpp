// What never changes during a game: the squares, the cards and the options. Names and texts live elsewhere.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "parlor/core/ids.hpp"

namespace parlor::monopoly {

using Money = std::int32_t;
using Square = int;  ///< Squares count clockwise from the start, which is 0.

inline constexpr int square_count = 40;
inline constexpr int group_count = 10;
inline constexpr int cards_per_deck = 16;
inline constexpr int house_stock = 32;
inline constexpr int hotel_stock = 12;
inline constexpr Square no_square = -1;
inline constexpr Square start_square = 0;
inline constexpr Square jail_square = 10;
/// What the speed die adds to each player's starting cash.
inline constexpr Money speed_die_cash = 1000;

using SquareSet = IdSet<Square, square_count>;

template <class T>
using PerSquare = std::array<T, square_count>;

enum class SquareKind : std::uint8_t {
    go,
    street,
    railroad,
    utility,
    tax,
    chance,
    chest,
    jail,
    free_parking,
    go_to_jail
};

struct SquareInfo {
    SquareKind kind = SquareKind::go;
    int group = -1;   ///< An index into Board::groups, for a deed.
    Money price = 0;  ///< A deed's price, or a tax.
    Money house_price = 0;
    /// A street: bare, one to four houses, then the hotel. A railroad: by the number owned, from one.
    /// A utility: the multiplier of the roll, by the number owned.
    std::array<Money, 6> rent{};

    constexpr bool is_deed() const { return group >= 0; }
    constexpr Money building_refund() const { return house_price / 2; }
    constexpr Money mortgage_value() const { return price / 2; }
    /// A tenth of the mortgage value, rounded up.
    constexpr Money mortgage_fee() const { return (mortgage_value() + 9) / 10; }
};

enum class Deck : std::uint8_t { chance, chest };
inline constexpr std::array<Deck, 2> both_decks{Deck::chance, Deck::chest};

struct Card {
    enum class Effect : std::uint8_t {
        advance,
        next_railroad,
        next_utility,
        back,
        go_to_jail,
        jail_free,
        gain,
        pay,
        pay_each,
        collect_each,
        repairs
    };

    Effect effect = Effect::gain;
    int amount = 0;  ///< A square, a number of steps, a sum, or the repair bill for a house.
    Money per_hotel = 0;

    bool operator==(const Card&) const = default;
};

struct Board {
    std::array<SquareInfo, square_count> squares{};
    std::array<SquareSet, group_count> groups{};
    SquareSet deeds;
    SquareSet streets;
    std::array<std::array<Card, cards_per_deck>, 2> decks{};
    /// The landings on each square in one player's turn, in the long run. Doubles make them sum to more than
    /// 1.
    PerSquare<float> landings{};
    /// The same with the speed die, once every deed is sold. A bonus move is a landing of its own.
    PerSquare<float> speed_landings{};
    /// For each distance up to `widest_group`, the streets that have another of their group so far ahead.
    PerSquare<SquareSet> mate_ahead{};
    int widest_group = 0;

    const SquareInfo& operator[](Square square) const { return squares[static_cast<std::size_t>(square)]; }
    /// Every deed of this deed's group, itself included.
    SquareSet group_of(Square deed) const { return groups[static_cast<std::size_t>((*this)[deed].group)]; }
    const std::array<Card, cards_per_deck>& cards(Deck deck) const {
        return decks[static_cast<std::size_t>(deck)];
    }
};

/// docs/monopoly.md explains each option.
struct Options {
    int houses_per_hotel = 3;
    bool auctions = false;
    bool card_creditor_inherits = false;
    int dealt_deeds = 0;
    int round_limit = 0;
    Money starting_cash = 1500;
    bool limited_buildings = true;
    bool rent_in_jail = true;
    bool double_salary_on_go = false;
    bool free_parking_pot = false;
    bool speed_die = false;
    int time_limit = 0;  ///< In minutes. The rules have no clock: whoever keeps it uses `call_time`.
    Money net_worth_goal = 0;
    Money salary = 200;
    Money jail_fine = 50;
    bool first_lap_buying = true;
    bool even_building = true;

    /// What each player has at the start.
    constexpr Money opening_cash() const { return starting_cash + (speed_die ? speed_die_cash : 0); }
    /// A street's level is its number of houses, or this for a hotel.
    constexpr int hotel_level() const { return houses_per_hotel + 1; }
    bool operator==(const Options&) const = default;
};

struct Rules {
    Board board;
    Options options;

    /// The long-run landings under these options.
    const PerSquare<float>& landings() const {
        return options.speed_die ? board.speed_landings : board.landings;
    }
};

}  // namespace parlor::monopoly
