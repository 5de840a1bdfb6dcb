// How often those who are given a chance go on to win, and the weights that make the two agree.
#pragma once

#include "review/subjects.hpp"

namespace parlor::review {

struct Calibration {
    struct Band {
        int forecasts = 0;
        double given = 0;  ///< Summed, like the wins.
        int wins = 0;
    };

    std::array<Band, 11> bands;  ///< By the nearest tenth.
    int positions = 0;
    double error = 0;        ///< Brier's score, summed over the positions.
    double blind_error = 0;  ///< That of giving every player who is left the same chance.

    /// A player with no chance at all is out of the game, and is not counted.
    void add(const Chances& chances, Seat winner);
    /// The share of a blind forecast's error that is saved.
    double skill() const { return 1 - error / blind_error; }
};

struct Trial {
    std::uint64_t seed = 0;
    int games = 0;
    int turns_a_position = 0;  ///< On average.
    int playouts = 0;
};

struct Calibrations {
    Calibration during;  ///< By a review of the game so far.
    Calibration after;   ///< By that of the finished game, where it may see more.
};

/// The games go round the tables. Positions are picked by lot as they are played, so that being picked says
/// nothing of how soon a game will end.
Calibrations calibrate(const Subject& subject, std::span<const Table> tables, const Trial& trial);

struct Example {
    Appraisal appraisal;
    Seat winner = Seat::none;
};

std::vector<Example> gather_examples(const Subject& subject, std::uint64_t seed, int games);
/// By greatest likelihood.
Signs fit_weights(std::span<const Example> examples);

}  // namespace parlor::review
