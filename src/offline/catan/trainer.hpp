// Fits the network to positions and their chances, by Adam (Kingma and Ba, 2015) on the cross-entropy.
#pragma once

#include <span>

#include "catan/bots/evaluation/network.hpp"
#include "parlor/core/random.hpp"

namespace parlor::catan::learning {

/// A position at the end of a turn, with each seat's chance of winning as the training target.
struct Example {
    int seats = 0;
    PerSeat<bots::Features> features;
    PerSeat<float> heuristic;  ///< The network is to correct these heuristic strengths.
    PerSeat<float> chances;
};

/// Returns a network with random hidden layers and an output of 0.
bots::Network untrained_network(Random random);

PerSeat<float> predict(const bots::Network& network, const Example& example);

class Trainer {
public:
    explicit Trainer(const bots::Network& start) : network_(start) {}

    const bots::Network& network() const { return network_; }

    /// Makes one pass through the examples in a random order, and returns their mean cross-entropy.
    double train_epoch(std::span<const Example> examples, float rate, Random& random);

private:
    double add_gradient(const Example& example);
    void add_gradient(const bots::Features& features, const bots::Network::Activations& activations,
                      float error);
    void step(float rate);

    bots::Network network_;
    bots::Network gradient_;
    bots::Network mean_;
    bots::Network mean_square_;
    int steps_ = 0;
};

}  // namespace parlor::catan::learning
