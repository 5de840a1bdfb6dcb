// The positions of a game of self-play, and their targets by TD(λ) (Sutton, 1988).
#pragma once

#include "learning/network.hpp"

namespace parlor::training {

struct Example {
    SeatSet playing;
    PerSeat<std::vector<learning::Input>> inputs;
    PerSeat<float> base;  ///< The network learns what to add to these strengths.
    /// The game fills in what the network predicts, and `assign_targets` makes it what it should predict.
    PerSeat<float> chances;
    /// What dice and cards added to each chance between this example and the next, beyond what was to be
    /// expected. It averages 0, so taking it out leaves the targets as true and far less noisy.
    PerSeat<float> luck;
    bool random_move_follows = false;  ///< No target is passed back across such a move.
};

PerSeat<float> predict(const learning::Network& network, const Example& example);

/// `winner` is Seat::none for a game that was cut short. With a `lambda` of 1, each target is the result.
/// With 0, it is the next prediction.
void assign_targets(std::span<Example> game, Seat winner, float lambda);

}  // namespace parlor::training
