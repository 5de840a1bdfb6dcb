#include "offline/catan/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "catan/bots/evaluation/evaluator.hpp"

namespace parlor::catan::learning {
namespace {

using bots::Network;

constexpr int minibatch_size = 128;
constexpr float mean_decay = 0.9F;
constexpr float square_decay = 0.998F;
/// Weight decay keeps the network's output small in positions that self-play seldom reaches.
constexpr float weight_decay = 0.01F;

/// Calls `visit` with the same weight of each network, for every weight.
template <class Visit, class... Networks>
void each_weight(Visit visit, Networks&... networks) {
    for (int row = 0; row <= bots::feature_count; ++row) {
        for (int unit = 0; unit < Network::first_width; ++unit) visit(networks.first[row][unit]...);
    }
    for (int unit = 0; unit < Network::second_width; ++unit) {
        for (int row = 0; row <= Network::first_width; ++row) visit(networks.second[row][unit]...);
        visit(networks.last[unit]...);
    }
}

PerSeat<float> chances_of(const Network& network, const Example& example,
                          PerSeat<Network::Activations>& activations) {
    PerSeat<float> strengths;
    for (const Seat seat : SeatSet::first(example.seats))
        strengths[seat] =
            example.heuristic[seat] + network.strength(example.features[seat], activations[seat]);
    return bots::softmax(strengths, example.seats);
}

}  // namespace

Network untrained_network(Random random) {
    Network network;
    each_weight([&](float& weight) { weight = random.real(-0.15F, 0.15F); }, network);
    // Every unit starts out active, so that each can learn.
    network.first.back().fill(0.5F);
    network.second.back().fill(0.5F);
    network.last = {};
    return network;
}

PerSeat<float> predict(const Network& network, const Example& example) {
    PerSeat<Network::Activations> activations;
    return chances_of(network, example, activations);
}

double Trainer::train_epoch(std::span<const Example> examples, float rate, Random& random) {
    std::vector<int> order(examples.size());
    std::iota(order.begin(), order.end(), 0);
    double loss = 0;
    for (int left = static_cast<int>(order.size()); left > 0; --left) {
        std::swap(order[random.below(left)], order[left - 1]);
        loss += add_gradient(examples[order[left - 1]]);
        if (left % minibatch_size == 1) step(rate);
    }
    return loss / std::max<std::size_t>(examples.size(), 1);
}

double Trainer::add_gradient(const Example& example) {
    PerSeat<Network::Activations> activations;
    const PerSeat<float> chances = chances_of(network_, example, activations);
    double loss = 0;
    for (const Seat seat : SeatSet::first(example.seats)) {
        add_gradient(example.features[seat], activations[seat], chances[seat] - example.chances[seat]);
        loss -= example.chances[seat] * std::log(chances[seat] + 1e-9F);
    }
    return loss;
}

void Trainer::add_gradient(const bots::Features& features, const Network::Activations& activations,
                           float error) {
    constexpr int first_width = Network::first_width;
    constexpr int second_width = Network::second_width;
    bots::add_scaled<second_width>(gradient_.last, activations.second, error);

    bots::Row<second_width> second;
    for (int unit = 0; unit < second_width; ++unit)
        second[unit] = activations.second[unit] > 0 ? error * network_.last[unit] : 0;
    bots::add_scaled<second_width>(gradient_.second.back(), second, 1);

    bots::Row<first_width> first{};
    for (int unit = 0; unit < first_width; ++unit) {
        if (activations.first[unit] == 0) continue;
        bots::add_scaled<second_width>(gradient_.second[unit], second, activations.first[unit]);
        first[unit] = std::inner_product(second.begin(), second.end(), network_.second[unit].begin(), 0.F);
    }
    bots::add_scaled<first_width>(gradient_.first.back(), first, 1);
    for (int at = 0; at < features.size; ++at)
        bots::add_scaled<first_width>(gradient_.first[features.numbers[at]], first, features.values[at]);
}

void Trainer::step(float rate) {
    ++steps_;
    const float unbiased = std::sqrt(1 - std::pow(square_decay, static_cast<float>(steps_))) /
                           (1 - std::pow(mean_decay, static_cast<float>(steps_)));
    each_weight(
        [&](float& weight, float& gradient, float& mean, float& mean_square) {
            // This tiny addition keeps an inactive unit's averages from becoming slow subnormal numbers.
            gradient += 1e-12F;
            mean = mean_decay * mean + (1 - mean_decay) * gradient;
            mean_square = square_decay * mean_square + (1 - square_decay) * gradient * gradient;
            weight -= rate * (unbiased * mean / (std::sqrt(mean_square) + 1e-4F) + weight_decay * weight);
            gradient = 0;
        },
        network_, gradient_, mean_, mean_square_);
}

}  // namespace parlor::catan::learning
