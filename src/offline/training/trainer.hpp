// Fits a network to positions and their chances, by Adam (Kingma and Ba, 2015) on the cross-entropy.
#pragma once

#include "core/json.hpp"
#include "offline/training/examples.hpp"
#include "parlor/core/random.hpp"

namespace parlor::training {

/// Returns a network with random hidden layers and an output of 0.
learning::Network untrained_network(learning::Shape shape, Random random);

class Trainer {
public:
    explicit Trainer(const learning::Network& start);

    const learning::Network& network() const { return network_; }
    /// Makes one pass through the examples in a random order. Returns the root of their mean squared error.
    double train(std::span<const Example> examples, float rate, Random& random);

    // These hold all that it takes to go on to the same weights.
    Json write() const;
    void read(const Field& field);

private:
    double add_gradient(const Example& example);
    void step(float rate);

    learning::Network network_;
    learning::Weights gradient_;
    learning::Weights mean_;
    learning::Weights mean_square_;
    int steps_ = 0;
};

}  // namespace parlor::training
