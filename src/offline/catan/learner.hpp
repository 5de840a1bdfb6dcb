// Fits the network to positions and their chances, by Adam (Kingma and Ba, 2015) on the cross-entropy.
#pragma once

#include <span>

#include "catan/bots/network.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan::learning {

/// A table at the end of a turn, and each seat's chance of winning from there.
struct Lesson {
    int seats = 0;
    PerSeat<bots::Features> features;
    PerSeat<float> by_thumb;  ///< The strengths that the network is to correct.
    PerSeat<float> chances;
};

/// Random weights that, so far, correct nothing.
bots::Network untrained_network(Random random);

PerSeat<float> predict(const bots::Network& network, const Lesson& lesson);

class Learner {
public:
    explicit Learner(const bots::Network& start) : network_(start) {}

    const bots::Network& network() const { return network_; }

    /// One pass through the lessons in a random order. It gives their mean cross-entropy on the way.
    double study(std::span<const Lesson> lessons, float rate, Random& random);

private:
    double add_gradient(const Lesson& lesson);
    void add_gradient(const bots::Features& features, const bots::Network::Activity& activity, float error);
    void step(float rate);

    bots::Network network_;
    bots::Network gradient_;
    bots::Network mean_;
    bots::Network mean_square_;
    int steps_ = 0;
};

}  // namespace parlor::catan::learning
