#include "offline/training/trainer.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <limits>
#include <numeric>

namespace parlor::training {
namespace {

using learning::Network;

constexpr int minibatch_size = 256;
constexpr float mean_decay = 0.9F;
constexpr float square_decay = 0.998F;
/// Weight decay keeps the network's output small in positions that self-play seldom reaches.
constexpr float weight_decay = 0.003F;

Json write_floats(std::span<const float> values) {
    return std::vector(values.begin(), values.end());
}

void read_floats(const Field& field, std::span<float> values) {
    auto value = values.begin();
    for (const Field& item : field.items(values.size(), values.size())) {
        if (!item.json().is_number()) item.fail(msg("must be a number"));
        *value++ = item.json().get<float>();
    }
}

}  // namespace

Network untrained_network(learning::Shape shape, Random random) {
    Network network(shape);
    const std::span<float> weights = network.weights();
    for (float& weight : weights.first(shape.last_at())) weight = random.real(-0.15F, 0.15F);
    // Most units start out active, so that each can learn.
    std::ranges::fill(weights.first(shape.second_at()).last(shape.width), 0.3F);
    std::ranges::fill(weights.first(shape.last_at()).last(shape.width / 2), 0.5F);
    return network;
}

Trainer::Trainer(const Network& start)
    : network_(start), gradient_(start.weights().size()), mean_(gradient_), mean_square_(gradient_) {}

double Trainer::train(std::span<const Example> examples, float rate, Random& random) {
    std::vector<int> order(examples.size());
    std::iota(order.begin(), order.end(), 0);
    double squares = 0;
    for (int left = static_cast<int>(order.size()); left > 0; --left) {
        std::swap(order[random.below(left)], order[left - 1]);
        squares += add_gradient(examples[order[left - 1]]);
        if (left % minibatch_size == 1) step(rate);
    }
    return std::sqrt(squares / std::max<std::size_t>(examples.size(), 1));
}

double Trainer::add_gradient(const Example& example) {
    PerSeat<Network::Activations> activations;
    PerSeat<float> strengths = example.base;
    for (const Seat seat : example.playing)
        strengths[seat] += network_.strength(example.inputs[seat], activations[seat]);
    const PerSeat<float> chances = learning::softmax(strengths, example.playing);

    double squares = 0;
    for (const Seat seat : example.playing) {
        const float error = chances[seat] - example.chances[seat];
        network_.add_gradient(example.inputs[seat], activations[seat], error, gradient_);
        squares += error * error;
    }
    return squares / example.playing.size();
}

void Trainer::step(float rate) {
    ++steps_;
    const float unbiased = std::sqrt(1 - std::pow(square_decay, static_cast<float>(steps_))) /
                           (1 - std::pow(mean_decay, static_cast<float>(steps_)));
    const std::span<float> weights = network_.weights();
    for (std::size_t at = 0; at < weights.size(); ++at) {
        // This tiny addition keeps an inactive unit's averages from becoming slow subnormal numbers.
        const float gradient = gradient_[at] + 1e-12F;
        gradient_[at] = 0;
        mean_[at] = mean_decay * mean_[at] + (1 - mean_decay) * gradient;
        mean_square_[at] = square_decay * mean_square_[at] + (1 - square_decay) * gradient * gradient;
        weights[at] -= rate * (unbiased * mean_[at] / (std::sqrt(mean_square_[at]) + 1e-4F) +
                               weight_decay * weights[at]);
    }
}

Json Trainer::write() const {
    return {{"weights", write_floats(network_.weights())},
            {"mean", write_floats(mean_)},
            {"mean_square", write_floats(mean_square_)},
            {"steps", steps_}};
}

void Trainer::read(const Field& field) {
    read_floats(field["weights"], network_.weights());
    read_floats(field["mean"], mean_);
    read_floats(field["mean_square"], mean_square_);
    steps_ = field["steps"].integer(0, std::numeric_limits<int>::max());
}

}  // namespace parlor::training
