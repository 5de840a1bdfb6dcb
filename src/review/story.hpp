// All that one reading of a game's log finds.
#pragma once

#include <functional>
#include <numeric>

#include "review/dice.hpp"
#include "review/luck.hpp"
#include "review/notes.hpp"

namespace parlor::review {

/// Each seat's chance of winning. They sum to 1.
using Chances = PerSeat<float>;

/// Plays on from one position. The same number gives the same answer.
using Playouts = std::function<Chances(int number, const std::stop_token& stop)>;

/// The charts have no more points than this, however long the game is.
inline constexpr int most_points = 120;

/// A position on the charts.
struct Point {
    int step = 0;
    int round = 1;
    SeatSet playing;
    PerSeat<int> worth;
    PerSeat<float> luck;  ///< This is each seat's net luck so far.
    Playouts play_out;
};

/// A position or a size on the table, seen from above.
struct Spot {
    float x = 0;
    float y = 0;

    bool operator==(const Spot&) const = default;
};

/// A square or a hex.
struct Place {
    Message name;  ///< It is shown as a label, so it starts with a capital.
    Spot centre;
    Spot size;
    bool can_earn = false;
    PerSeat<std::int64_t> earned;

    std::int64_t total() const { return std::reduce(earned.values.begin(), earned.values.end()); }
    bool operator==(const Place&) const = default;
};

struct Heat {
    enum class Shape : std::uint8_t { square, hex };

    Shape shape = Shape::square;
    float height = 0;  ///< The places' faces lie at this height.
    std::vector<Place> places;

    bool operator==(const Heat&) const = default;
};

/// What a game calls its figures.
struct Wording {
    bool money = false;  ///< Otherwise luck and heat are in cards.
    Message worth;
    Message gained;
    Message lost;
    Message luck;  ///< This sentence says how luck is counted.
    Message heat;  ///< This sentence says what the places earned.
};

struct Story {
    bool finished = false;
    bool hides_cards = false;  ///< The review may not see some of the cards.
    int playouts = 0;          ///< Each point needs this many.
    Wording wording;
    std::vector<Point> points;  ///< They run from the start of the log to its end.
    std::vector<Note> notes;
    Luck luck;
    DiceCount dice;
    Heat heat;
};

}  // namespace parlor::review
