// How long a game takes at the table: the turns of bot games, at a stated pace.
#pragma once

#include <optional>

#include "match/simulation/simulation.hpp"

namespace parlor {

/// What one turn is taken to last, in seconds.
struct TurnPace {
    int person = 0;
    int bot = 0;
    double mean = 0;  ///< Over the setup's seats.

    bool operator==(const TurnPace&) const = default;
};

TurnPace turn_pace(const GameKind& kind, const Setup& setup);

/// Times are in minutes. One is absent where so many games do not end that it has no value.
struct GameLength {
    std::int64_t games = 0;
    std::int64_t endless = 0;
    std::optional<double> short_game;  ///< A tenth of the games are shorter.
    std::optional<double> median;
    std::optional<double> long_game;  ///< A tenth are longer.

    /// Whether enough games do not end that it is no rare accident.
    bool tends_not_to_end() const;
    /// Whether they tend not to end, or would outlast an evening.
    bool runs_long() const;
    bool operator==(const GameLength&) const = default;
};

GameLength length_of(const Simulation& games, double seconds_a_turn);

/// The mildest of the game's limits that is tighter than these options, if the games run long.
std::optional<OptionLimit> proposed_limit(const GameKind& kind, const OptionValues& options,
                                          const GameLength& length);

/// "1 h 45 min", rounded no more finely than the estimate deserves.
Message duration_text(double minutes);
/// A label: "About 1 h 45 min".
Message length_headline(const GameLength& length);
/// A sentence on how far games differ, or on how many do not end.
Message length_spread(const GameLength& length);

}  // namespace parlor
