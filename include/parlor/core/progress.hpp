#pragma once

namespace parlor {

/// How far a game has come. These counts key the random streams, so a loaded game never rerolls.
struct Progress {
    int decisions = 0;
    int throws = 0;
    int draws = 0;
    int turns = 0;  ///< The turns completed since the game was set up.

    bool operator==(const Progress&) const = default;
};

}  // namespace parlor
