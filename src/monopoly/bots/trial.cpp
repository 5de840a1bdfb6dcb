#include "monopoly/bots/trial.hpp"

#include <algorithm>
#include <cmath>

#include "monopoly/bots/outlook.hpp"
#include "monopoly/bots/rollout.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr int batch = 32;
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
    // Both in log odds.
    float gain() const { return differences / pairs / slope(); }
    float error() const {
        return std::sqrt(std::max(0.F, squares - differences * differences / pairs)) / pairs / slope();
    }
};

}  // namespace

Trial::Trial(const Situation& now, const State& reference) : now_(now), reference_(reference) {}

float Trial::play(State state, int number) const {
    const Scrutiny& scrutiny = now_.style.scrutiny;
    // Keyed by the round and not by the brief, so that asking twice gets the same answer, and a rival cannot
    // fish for a lucky one.
    const Random luck(now_.state.round, Stream::bot, number);
    roll_out(now_.rules, state, now_.state.round + static_cast<int>(scrutiny.rounds), luck);
    if (state.winner != Seat::none) return state.winner == now_.seat ? 1 : 0;
    if (!state.playing(now_.seat)) return 0;
    const Outlook outlook(now_.rules, state, now_.odds, now_.style.foresight);
    return outlook.chance_of_winning(outlook.worths(), now_.seat, scrutiny.sharpness);
}

float Trial::gain(const State& position, float estimate, float bar) {
    const Scrutiny& scrutiny = now_.style.scrutiny;
    float gain = estimate;
    for (Tally tally; tally.pairs < scrutiny.playouts && !now_.brief.stopped();) {
        for (const int last = tally.pairs + batch; tally.pairs < last;) {
            const int number = tally.pairs;
            if (number == std::ssize(reference_chances_))
                reference_chances_.push_back(play(reference_, number));
            tally.add(reference_chances_[number], play(position, number));
        }
        // Two noisy readings of one figure, each weighed by how precise it is.
        const float error = tally.error() / scrutiny.sharpness;
        const float doubt = scrutiny.doubt * scrutiny.doubt;
        const float weight = scrutiny.trust * doubt / (doubt + error * error);
        gain = std::lerp(estimate, tally.gain() / scrutiny.sharpness, weight);
        if (std::abs(gain - bar) > clear_lead * scrutiny.trust * error) break;
    }
    return gain;
}

bool is_doubtful(const Situation& now, float lead) {
    const Scrutiny& scrutiny = now.style.scrutiny;
    return scrutiny.playouts > 0 && std::abs(lead) < scrutiny.reach;
}

}  // namespace parlor::monopoly::bots
