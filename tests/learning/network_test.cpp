// The network's arithmetic, and its file.
#include "learning/network.hpp"

#include "core/files.hpp"
#include "learning/network_file.hpp"
#include "parlor/core/random.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace parlor::learning {
namespace {

constexpr std::array some_inputs{Input{0, 1}, Input{3, -0.5F}, Input{4, 0.25F}, Input{9, 2}};

Network random_network(int width) {
    Network network({10, width});
    Random random(width);
    for (float& weight : network.weights()) weight = random.real(-0.5F, 0.5F);
    return network;
}

/// Adds one number at a time, in the order that the vector instructions must match.
float plain_strength(const Network& network, Inputs inputs) {
    const Shape shape = network.shape();
    const std::span<const float> weights = network.weights();
    const int half = shape.width / 2;
    float total = 0;
    for (int second = 0; second < half; ++second) {
        float outer = weights[shape.last_at() - half + second];
        for (int first = 0; first < shape.width; ++first) {
            float inner = weights[shape.second_at() - shape.width + first];
            for (const Input& input : inputs)
                inner += input.value * weights[input.number * shape.width + first];
            outer += std::max(inner, 0.F) * weights[shape.second_at() + first * half + second];
        }
        total += weights[shape.last_at() + second] * std::max(outer, 0.F);
    }
    return total;
}

}  // namespace

TEST_CASE("a strength is the same to the bit, whether it is added plainly, by vectors or in two parts") {
    const Network network = random_network(GENERATE(narrow, wide));
    const Inputs inputs = some_inputs;
    CHECK(network.strength(inputs) != 0);
    CHECK(network.strength(inputs) == plain_strength(network, inputs));
    CHECK(network.strength(network.sums_of(inputs.first(2)), inputs.subspan(2)) == network.strength(inputs));
}

TEST_CASE("the gradient is the change that a nudge of each weight makes") {
    Network network = random_network(GENERATE(narrow, wide));
    Network::Activations activations;
    const float strength = network.strength(some_inputs, activations);
    Weights gradient(network.weights().size());
    network.add_gradient(some_inputs, activations, 2, gradient);

    constexpr float nudge = 1e-3F;
    for (std::size_t at = 0; at < gradient.size(); ++at) {
        const float weight = network.weights()[at];
        network.weights()[at] = weight + nudge;
        CAPTURE(at);
        REQUIRE(gradient[at] / 2 == Approx((network.strength(some_inputs) - strength) / nudge).margin(0.01));
        network.weights()[at] = weight;
    }
}

TEST_CASE("a network is read back to a ten-thousandth, and one of another shape is refused") {
    const Network network = random_network(wide);
    const ScratchFolder folder;
    write_file(folder / "network.json", network_text(network));
    const Network read = read_network(folder / "network.json", network.shape());
    for (std::size_t at = 0; at < read.weights().size(); ++at)
        REQUIRE(read.weights()[at] == Approx(network.weights()[at]).margin(6e-5));
    CHECK_THROWS_WITH(read_network(folder / "network.json", {11, wide}), mentions("first"));
    CHECK_THROWS_WITH(read_network(folder / "network.json", {10, narrow}), mentions("first"));
}

}  // namespace parlor::learning
