#include "catan/bots/expert/estimate.hpp"

#include <algorithm>

#include "catan/bots/expert/opening_policy.hpp"
#include "catan/bots/expert/playout.hpp"
#include "catan/bots/turn_state.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {
namespace {

PerSeat<float> mean_over_rolls(const Evaluator& evaluator, State state) {
    if (state.prompt() == Prompt::roll) apply(evaluator.rules(), state, Action{Verb::roll});
    const std::array<float, 13> odds = odds_of_sums(state);
    PerSeat<float> mean;
    for (int sum = 2; sum <= 12; ++sum) {
        if (odds[sum] == 0) continue;
        State next = state;
        apply(evaluator.rules(), next, Roll::of(sum / 2, sum - sum / 2));
        const PerSeat<float> chances = chances_at_a_glance(evaluator, next);
        for (const Seat seat : state.everyone()) mean[seat] += odds[sum] * chances[seat];
    }
    return mean;
}

PerSeat<float> rough_chances(const Evaluator& evaluator, State& state) {
    if (state.opening && state.winner == Seat::none) {
        // Before any piece is placed, a rule of thumb would only add its own mistakes.
        if (all_buildings(state).empty()) return learning::softmax({}, state.everyone());
        finish_opening_quickly(evaluator, state);
        return evaluator.evaluate(state).chances();
    }
    if (state.prompt() == Prompt::roll || state.prompt() == Prompt::dice)
        return mean_over_rolls(evaluator, state);
    if (state.prompt() == Prompt::trade || state.prompt() == Prompt::confirm) skip_to_main(state);

    // The network is at its best between turns.
    Playout playout(evaluator, state, false, 0);
    playout.finish_turn();
    PerSeat<float> chances;
    for (const Seat seat : state.everyone()) chances[seat] = std::max(playout.steady_chance(seat), 0.F);
    return chances;
}

}  // namespace

PerSeat<float> chances_at_a_glance(const Evaluator& evaluator, State state) {
    PerSeat<float> chances = rough_chances(evaluator, state);
    float total = 0;
    for (const float chance : chances.values) total += chance;
    for (float& chance : chances.values) chance /= total;
    return chances;
}

}  // namespace parlor::catan::bots
