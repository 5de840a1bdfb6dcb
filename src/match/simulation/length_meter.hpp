// Measures the length of whichever game is being set up, on the pool.
#pragma once

#include <deque>

#include "core/pool.hpp"
#include "match/simulation/length.hpp"

namespace parlor {

/// Enough for the median to lie within about a tenth of its true value.
inline constexpr int games_for_a_length = 100;

/// It plays the first games of `simulate` with seed 0, so the same rules and seats always get the same
/// answer. Medium stands in for a person, and for Hard and Expert, which think too long. Only its destructor
/// waits.
class LengthMeter {
public:
    struct Reading {
        std::optional<GameLength> length;  ///< From the first few games, until it is `complete`.
        bool complete = false;
        Message failure;  ///< Why the games could not be played.
    };

    LengthMeter(const GameKind& kind, int most_games) : kind_(kind), most_games_(most_games) {}
    ~LengthMeter() { stop(); }
    LengthMeter(const LengthMeter&) = delete;
    LengthMeter& operator=(const LengthMeter&) = delete;

    /// What is known so far of this setup. Call it until that is complete; games of any other are stopped.
    Reading read(const Setup& setup);
    /// Stops the games, for a setup that cannot be played.
    void stop() { stop_.request_stop(); }

private:
    /// All that a length depends on.
    struct Question {
        Setup bots;
        double seconds_a_turn = 0;

        bool operator==(const Question&) const = default;
    };

    struct Measure {
        Question question;
        Simulation games;
        Reading reading;
    };

    void play_more(const Measure& measure);
    void collect();

    const GameKind& kind_;
    int most_games_;
    std::deque<Measure> measures_;  ///< The latest first.
    Question asked_;                ///< Of the job.
    std::stop_source stop_;
    std::optional<Job<Measure>> job_;
};

}  // namespace parlor
