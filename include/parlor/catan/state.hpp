// A game at one moment. What all can see is a type of its own, so code that is given only that cannot peek.
#pragma once

#include <type_traits>

#include "parlor/catan/island.hpp"
#include "parlor/core/fixed_vector.hpp"
#include "parlor/core/play.hpp"

namespace parlor::catan {

/// What the game waits for: a seat's decision, or chance for `dice`, `draw` and `theft`.
enum class Prompt : std::uint8_t {
    settle,
    road,
    roll,
    discard,
    robber,
    main,
    trade,
    confirm,
    dice,
    draw,
    theft,
    none
};

struct Task {
    Prompt prompt = Prompt::none;
    Seat seat = Seat::none;  ///< Who is asked; in a theft, the victim.

    bool operator==(const Task&) const = default;
};

/// What everyone can see of a player.
struct Player {
    CornerSet settlements;
    CornerSet cities;
    EdgeSet roads;
    int hand_size = 0;
    int development_count = 0;  ///< The development cards not yet played.
    int knights = 0;            ///< The knights played.
    int road_length = 0;

    CornerSet buildings() const { return settlements | cities; }
    bool operator==(const Player&) const = default;
};

/// What only its holder can see.
struct Hand {
    Cards cards;
    Developments developments;
    Developments fresh;  ///< The development cards bought in this turn.

    bool operator==(const Hand&) const = default;
};

/// The offer on the table. All terms are from the side of the player whose turn it is.
struct Bargain {
    Terms offer;
    SeatSet asked;
    SeatSet willing;         ///< Who has accepted or countered.
    PerSeat<Terms> answers;  ///< What each of the willing would do.
    OpenSide open = OpenSide::none;

    bool operator==(const Bargain&) const = default;
};

using RollSet = IdSet<int, 36>;

constexpr int roll_id(Roll roll) {
    return (roll.first - 1) * 6 + roll.second - 1;
}

constexpr Roll roll_with_id(int id) {
    return Roll::of(id / 6 + 1, id % 6 + 1);
}

/// From five seats, each roller's turn is followed by a turn of their partner's, which has no roll and no
/// trade between players.
constexpr bool has_partners(int seats) {
    return seats > usual_seats;
}

inline constexpr int seats_to_partner = 3;

/// The table must have partners.
constexpr Seat partner_of(Seat roller, int seats) {
    return seat_at((index(roller) + seats_to_partner) % seats);
}

struct PublicState {
    int seats = 0;
    int round = 1;
    Seat turn = seat_at(0);  ///< Who may build and win now: the roller, and then the partner.
    Seat winner = Seat::none;
    Seat longest_road = Seat::none;
    Seat largest_army = Seat::none;
    Roll dice;
    Hex robber{};
    bool opening = false;
    bool partners_part = false;  ///< Whether `turn` is a partner.
    bool card_played = false;    ///< Whether a development card has been played in this turn.
    Corner last_settled{};       ///< In the opening, where the next road must start.
    Cards bank;
    int deck_size = 0;
    RollSet rolls_used;  ///< With balanced dice, those dealt since the last shuffle.
    PerSeat<Player> players;
    /// A stack, whose last task is next. It is empty once the game is over, and fullest when all discard.
    FixedVector<Task, max_seats + 2> tasks;
    Bargain bargain;

    Prompt prompt() const { return tasks.empty() ? Prompt::none : tasks.back().prompt; }
    /// The seat that has the dice, which the protocol and saved games call `turn`.
    Seat roller() const {
        return partners_part ? seat_at((index(turn) + seats - seats_to_partner) % seats) : turn;
    }
    SeatSet everyone() const { return SeatSet::first(seats); }
    SeatSet rivals_of(Seat seat) const { return everyone() - SeatSet{seat}; }
    bool operator==(const PublicState&) const = default;
};

struct State : PublicState {
    PerSeat<Hand> hands;
    Developments deck;  ///< The deck is never shuffled ahead: each draw is chance.

    bool operator==(const State&) const = default;
};
static_assert(std::is_trivially_copyable_v<State>);

/// What one seat may know.
struct View : PublicState {
    Seat seat = Seat::none;
    Hand hand;

    bool operator==(const View&) const = default;
};

/// A View that borrows its parts, as a string_view does, since copying them can cost more than a move.
class ViewRef {
public:
    ViewRef(const View& view) : ViewRef(view, view.seat, view.hand) {}
    ViewRef(const PublicState& table, Seat seat, const Hand& hand)
        : table_(&table), hand_(&hand), seat_(seat) {}

    const PublicState& table() const { return *table_; }
    const Hand& hand() const { return *hand_; }
    operator View() const { return {*table_, seat_, *hand_}; }

private:
    const PublicState* table_;
    const Hand* hand_;
    Seat seat_;
};

inline View view_of(const State& state, Seat seat) {
    return {static_cast<const PublicState&>(state), seat, state.hands[seat]};
}

}  // namespace parlor::catan
