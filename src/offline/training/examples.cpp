#include "offline/training/examples.hpp"

namespace parlor::training {

PerSeat<float> predict(const learning::Network& network, const Example& example) {
    PerSeat<float> strengths = example.base;
    for (const Seat seat : example.playing) strengths[seat] += network.strength(example.inputs[seat]);
    return learning::softmax(strengths, example.playing);
}

void assign_targets(std::span<Example> game, Seat winner, float lambda) {
    PerSeat<float> later;
    if (winner != Seat::none) later[winner] = 1;
    for (std::size_t at = game.size(); at-- > 0;) {
        Example& example = game[at];
        const bool leads_on = !example.random_move_follows && (winner != Seat::none || at + 1 < game.size());
        for (const Seat seat : SeatSet::all()) {
            const float prediction = example.chances[seat];
            if (leads_on) example.chances[seat] = later[seat] - example.luck[seat];
            later[seat] = lambda * example.chances[seat] + (1 - lambda) * prediction;
        }
    }
}

}  // namespace parlor::training
