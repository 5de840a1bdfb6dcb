#include "monopoly/bots/search/rollout_comparison.hpp"

#include <algorithm>
#include <cmath>

#include "monopoly/bots/evaluation/evaluation.hpp"
#include "monopoly/bots/search/rollout.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr int rollout_batch = 32;
/// A result this many standard errors from the bar needs no more playouts.
constexpr float clear_lead = 2;
/// Keeps the odds of a lost or won game finite.
constexpr float least_chance = 0.01F;

/// Sums over pairs of playouts with the same dice.
struct Tally {
    int pairs = 0;
    float chances = 0;
    float differences = 0;
    float squares = 0;

    void add(float reference, float other) {
        ++pairs;
        chances += (reference + other) / 2;
        differences += other - reference;
        squares += (other - reference) * (other - reference);
    }

    /// How much the chance of winning changes with its log odds.
    float slope() const {
        const float chance = chances / pairs;
        return chance * (1 - chance) + least_chance;
    }
    // The gain and its standard error are in log odds.
    float gain() const { return differences / pairs / slope(); }
    float error() const {
        return std::sqrt(std::max(0.F, squares - differences * differences / pairs)) / pairs / slope();
    }
};

}  // namespace

RolloutComparison::RolloutComparison(const Situation& now, const State& reference)
    : now_(now), reference_(reference) {}

float RolloutComparison::play(State state, int number) const {
    const RolloutSettings& rollouts = now_.style.rollouts;
    // The dice are keyed by the round and not by the brief, so asking twice gets the same answer, and a rival
    // cannot retry until one is lucky.
    const Random random(now_.state.round, Stream::bot, number);
    roll_out(now_.rules, state, now_.state.round + static_cast<int>(rollouts.rounds), random);
    if (state.winner != Seat::none) return state.winner == now_.seat ? 1 : 0;
    if (!state.playing(now_.seat)) return 0;
    const Evaluation evaluation(now_.rules, state, now_.odds, now_.style.eval_weights);
    return evaluation.chance_of_winning(evaluation.worths(), now_.seat, rollouts.win_exponent);
}

float RolloutComparison::gain(const State& position, float estimate, float bar) {
    const RolloutSettings& rollouts = now_.style.rollouts;
    float gain = estimate;
    for (Tally tally; tally.pairs < rollouts.playouts && !now_.brief.stopped();) {
        for (const int last = tally.pairs + rollout_batch; tally.pairs < last;) {
            const int number = tally.pairs;
            if (number == std::ssize(reference_chances_))
                reference_chances_.push_back(play(reference_, number));
            tally.add(reference_chances_[number], play(position, number));
        }
        // The evaluation and the playouts are two noisy estimates, so each is weighted by its precision.
        const float error = tally.error() / rollouts.win_exponent;
        const float variance = rollouts.evaluation_error * rollouts.evaluation_error;
        const float weight = rollouts.max_weight * variance / (variance + error * error);
        gain = std::lerp(estimate, tally.gain() / rollouts.win_exponent, weight);
        if (std::abs(gain - bar) > clear_lead * rollouts.max_weight * error) break;
    }
    return gain;
}

bool is_close_call(const Situation& now, float lead) {
    const RolloutSettings& rollouts = now.style.rollouts;
    return rollouts.playouts > 0 && std::abs(lead) < rollouts.max_gap;
}

}  // namespace parlor::monopoly::bots
