// Measures how often players win against the chances that the review gave them, and fits the review's
// weights.
#pragma once

#include "offline/calibration/subject.hpp"

namespace parlor::review {

struct Calibration {
    struct Band {
        int forecasts = 0;
        double given = 0;  ///< Sums the chances that were given.
        int wins = 0;
    };

    std::array<Band, 11> bands;  ///< A forecast goes to the band of its nearest tenth.
    int positions = 0;
    double error = 0;          ///< Sums the Brier score over the positions.
    double uniform_error = 0;  ///< Sums the score of giving every player the same chance.

    /// A player with no chance at all is out of the game, and is not counted.
    void add(const Chances& chances, Seat winner);
    /// Returns the Brier skill score: the share of the uniform forecast's error that is saved.
    double skill() const { return 1 - error / uniform_error; }
};

struct Trial {
    std::uint64_t seed = 0;
    int games = 0;
    int turns_a_position = 0;  ///< One turn in this many is picked, on average.
    int playouts = 0;
};

struct Calibrations {
    Calibration during;  ///< These forecasts come from a review of the game so far.
    Calibration after;   ///< These come from the finished game's review, which may see more.
};

/// The games go round the tables. Positions are picked at random as they are played, so that being picked
/// says nothing of how soon a game will end.
Calibrations calibrate(const Subject& subject, std::span<const Table> tables, const Trial& trial);

struct Example {
    Appraisal appraisal;
    Seat winner = Seat::none;
};

std::vector<Example> gather_examples(const Subject& subject, std::uint64_t seed, int games);
/// Returns the maximum-likelihood weights.
Signs fit_weights(std::span<const Example> examples);

}  // namespace parlor::review
