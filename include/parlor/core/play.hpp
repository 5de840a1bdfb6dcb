// What every game has in common: dice, the levels of bot, what comes next, and where events go.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "parlor/core/seat.hpp"

namespace parlor {

/// The faces of a pair of dice, which are 0 before the first throw, and of a third die that some rules add.
struct Roll {
    std::int8_t first = 0;
    std::int8_t second = 0;
    std::int8_t third = 0;  ///< Its physical face, or 0 if it was not thrown. Its meaning is the game's.

    static constexpr Roll of(int one, int other, int extra = 0) {
        return {static_cast<std::int8_t>(one), static_cast<std::int8_t>(other),
                static_cast<std::int8_t>(extra)};
    }
    /// How many dice were thrown.
    constexpr int count() const { return third == 0 ? 2 : 3; }
    // These two are of the pair alone.
    constexpr int sum() const { return first + second; }
    constexpr bool doubles() const { return first == second; }

    constexpr bool valid() const {
        return first >= 1 && first <= 6 && second >= 1 && second <= 6 && third >= 0 && third <= 6;
    }
    bool operator==(const Roll&) const = default;
};

/// How strong a bot is.
enum class Level : std::uint8_t { easy, medium, hard, expert, random, baseline };

inline constexpr std::array all_levels{Level::easy,   Level::medium, Level::hard,
                                       Level::expert, Level::random, Level::baseline};

/// A fixed bot to measure the others against. The menus do not offer it.
constexpr bool is_yardstick(Level level) {
    return level == Level::random || level == Level::baseline;
}

std::string_view name_of(Level level);
std::optional<Level> level_named(std::string_view name);

/// What a game waits for.
struct Pending {
    enum class Kind : std::uint8_t { decision, dice, card, theft, over };

    Kind kind = Kind::over;
    Seat seat = Seat::none;  ///< Who decides, throws, draws or steals; at the end, the winner.

    bool is_chance() const { return kind != Kind::decision && kind != Kind::over; }
    bool operator==(const Pending&) const = default;
};

/// Receives each event with the state just after it. Where a sink is passed, null means that none is wanted.
template <class Event, class State>
class Sink {
public:
    virtual ~Sink() = default;
    virtual void on_event(const Event& event, const State& after) = 0;
};

}  // namespace parlor
