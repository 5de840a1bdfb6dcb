// All that one reading of a game's log finds.
#pragma once

#include <functional>

#include "review/dice.hpp"
#include "review/luck.hpp"
#include "review/notes.hpp"

namespace parlor::review {

/// Of winning. They sum to 1.
using Chances = PerSeat<float>;

/// Plays on from one position. The same number gives the same answer.
using Playouts = std::function<Chances(int number, const std::stop_token& stop)>;

/// However long the game.
inline constexpr int most_points = 120;

/// A position on the charts.
struct Point {
    int step = 0;
    int round = 1;
    SeatSet playing;
    PerSeat<int> worth;
    PerSeat<float> luck;  ///< Net, so far.
    Playouts play_out;
};

/// On the table, seen from above.
struct Spot {
    float x = 0;
    float y = 0;

    bool operator==(const Spot&) const = default;
};

/// A square or a hex.
struct Place {
    std::string name;
    Spot centre;
    Spot size;
    bool can_earn = false;
    PerSeat<std::int64_t> earned;

    std::int64_t total() const {
        return earned.values[0] + earned.values[1] + earned.values[2] + earned.values[3];
    }
    bool operator==(const Place&) const = default;
};

struct Heat {
    enum class Shape : std::uint8_t { square, hex };

    Shape shape = Shape::square;
    float height = 0;  ///< Of the places' faces.
    std::vector<Place> places;

    bool operator==(const Heat&) const = default;
};

/// What a game calls its figures.
struct Wording {
    bool money = false;  ///< Otherwise luck and heat are in cards.
    std::string_view worth;
    std::string_view gained;
    std::string_view lost;
    std::string_view luck;  ///< A sentence on what was promised.
    std::string_view heat;  ///< A sentence on what the places earned.
};

struct Story {
    bool finished = false;
    bool hides_cards = false;  ///< Some are kept from the review, or could be.
    int playouts = 0;          ///< Enough for each point.
    Wording wording;
    std::vector<Point> points;  ///< In order, from the start of the log to its end.
    std::vector<Note> notes;
    Luck luck;
    DiceCount dice;
    Heat heat;
};

}  // namespace parlor::review
