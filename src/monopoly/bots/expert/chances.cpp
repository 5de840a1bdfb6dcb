#include "monopoly/bots/expert/chances.hpp"

#include "core/files.hpp"
#include "learning/network_file.hpp"
#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/bots/search/rollout.hpp"

namespace parlor::monopoly::bots {
namespace {

const learning::Network& shipped_network() {
    static const learning::Network network =
        learning::read_network(resource_path("data/monopoly/expert.json"), network_shape);
    return network;
}

}  // namespace

Evaluator::Evaluator(const Rules& rules) : rules_(rules), network_(shipped_network()), board_(rules) {}

Chances Evaluator::before_roll(const State& state) const {
    const Features features(rules_, board_, state);
    Features::Room room;
    PerSeat<float> strengths;
    for (const Seat seat : features.playing())
        strengths[seat] = features.base(seat) + network_.strength(features.inputs(seat, room));
    return learning::softmax(strengths, features.playing());
}

Chances Evaluator::chances(const State& state) const {
    Chances chances;
    if (state.winner != Seat::none || players_left(state) == 1) {
        chances[state.winner != Seat::none ? state.winner : next_playing(state, state.turn)] = 1;
        return chances;
    }
    if (const Prompt asked = prompt(state); asked != Prompt::none && asked != Prompt::roll) {
        State played = state;
        play_to_roll(rules_, played);
        return this->chances(played);
    }
    const auto* draw = state.waiting_for<task::Draw>();
    if (draw == nullptr || state.deck(draw->deck).undrawn == 0) return before_roll(state);
    for_each_outcome(state, [&](const Outcome& card, double share) {
        State drawn = state;
        apply(rules_, drawn, card);
        play_to_roll(rules_, drawn);
        // A card that leads to another is rare, and on an edited board might do so for ever.
        const Chances after = drawn.tasks.empty() ? this->chances(drawn) : before_roll(drawn);
        for (int at = 0; at < state.seats; ++at)
            chances.values[at] += static_cast<float>(share) * after.values[at];
    });
    return chances;
}

}  // namespace parlor::monopoly::bots
