#pragma once

#include <cstddef>
#include <vector>

#include "core/json.hpp"

namespace parlor {

/// The time that a game with a time limit has been played for. It also notes the time as each turn begins,
/// for replays and for games that go on from an earlier step.
class PlayClock {
public:
    /// From a saved game whose log has that many steps.
    static PlayClock read(const Field& field, std::size_t steps);
    Json write() const;

    double seconds() const { return seconds_; }
    /// As the turn began in which the log had that many steps.
    double seconds_at(std::size_t steps) const;

    /// Moves on to this time. `steps` and `turns` say where the game stands meanwhile.
    void run_to(double seconds, std::size_t steps, int turns);
    /// For an undo, which gives no time back.
    void forget_steps_after(std::size_t steps);
    void wind_back_to(std::size_t steps);

private:
    struct Note {
        std::size_t steps;
        int seconds;
    };

    double seconds_ = 0;
    std::vector<Note> notes_;  ///< Both of their members rise.
    int noted_turns_ = -1;
};

}  // namespace parlor
