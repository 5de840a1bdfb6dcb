#include "catan/bots/expert/race.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "catan/bots/expert/trial.hpp"

namespace parlor::catan::bots {
namespace {

/// Every choice is first played to the end of this turn so many times.
constexpr int first_trials = 4;
constexpr int trials_a_heat = 8;
constexpr std::size_t most_in_a_heat = 5;
/// At an effort of 1, a decision may play out this many turns. The opening is worth several times as many.
constexpr int turns_a_decision = 1600;
constexpr int opening_share = 2;
constexpr int turns_ahead = 4;
constexpr int opening_turns_ahead = 8;
/// The network's usual error in the gap between two good moves, in log odds. It doubles as the leader nears
/// the goal.
constexpr float early_error = 0.055F;
constexpr float last_stretch = 5;
/// A choice is dropped once it is this many errors short of beating the leader by `least_gain`.
constexpr float clear_gap = 1.25F;
constexpr float least_gain = 0.0005F;

float network_error(const Situation& situation) {
    int most = 0;
    for (const Seat seat : situation.view.everyone())
        most = std::max(most, public_points(situation.view, seat));
    const float to_go = situation.rules.options.points_to_win - most;
    return early_error * std::clamp(2 - (to_go - 2) / (last_stretch - 2), 1.F, 2.F);
}

struct Mean {
    float value = 0;
    float variance = 0;  ///< Of the mean.
};

template <class Sample>
Mean mean_of(int count, Sample sample) {
    float sum = 0;
    float squares = 0;
    for (int at = 0; at < count; ++at) {
        const float value = sample(at);
        sum += value;
        squares += value * value;
    }
    const float mean = sum / count;
    return {mean, std::max(squares / count - mean * mean, 0.F) / std::max(count - 1, 1)};
}

struct Runner {
    Choice choice;
    std::vector<float> this_turn;
    std::vector<float> change;  ///< What the further turns added, in the first so many trials.
    std::uint64_t outcomes = 0;
    Mean gap;  ///< To the leader.
};

class Race {
public:
    Race(const Situation& situation, const std::optional<Action>& kept)
        : situation_(situation), kept_(kept), series_(Random(situation.random).next()) {}

    void enter(const Choice& choice) {
        Runner runner{choice};
        // A move that must be made at once has one trial, in which the bot is no wiser but still legal.
        const int trials = situation_.brief.stopped() ? 1 : first_trials;
        for (int at = 0; at < trials; ++at) {
            const Trial trial = run_trial(situation_, choice, series_, at, 0);
            runner.this_turn.push_back(trial.this_turn);
            runner.outcomes = Random(runner.outcomes ^ trial.outcome).next();
        }
        // A card that is played after the roll may come to the same in a few trials, and not in all.
        const bool repeats = situation_.view.prompt() != Prompt::roll &&
                             std::ranges::count(runners_, runner.outcomes, &Runner::outcomes) > 0;
        if (!repeats || choice.action == kept_) runners_.push_back(std::move(runner));
    }

    void run() {
        const bool opening = situation_.view.opening;
        const int turns = opening ? opening_turns_ahead : turns_ahead;
        float budget = situation_.brief.effort * turns_a_decision * (opening ? opening_share : 1);
        rank();
        for (int trials = trials_a_heat; !situation_.brief.stopped(); trials += trials_a_heat) {
            const std::vector<Runner*> heat = contenders();
            int due = 0;
            for (const Runner* runner : heat) due += trials - static_cast<int>(runner->change.size());
            budget -= due * (turns + 1);
            if (heat.size() < 2 || budget < 0) return;
            for (Runner* runner : heat) play_out(*runner, trials, turns);
            rank();
        }
    }

    std::vector<Finisher> finishers() const {
        const Runner& leader = runners_.front();
        const float best = chance_of(leader);
        std::vector<Finisher> finishers;
        finishers.reserve(runners_.size());
        for (const Runner& runner : runners_) {
            finishers.push_back({runner.choice, std::clamp(best + std::min(runner.gap.value, 0.F), 0.F, 1.F),
                                 std::sqrt(runner.gap.variance)});
        }
        return finishers;
    }

private:
    static float chance_of(const Runner& runner) {
        const auto mean = [](const std::vector<float>& values) {
            return values.empty() ? 0 : std::accumulate(values.begin(), values.end(), 0.F) / values.size();
        };
        return std::clamp(mean(runner.this_turn) + mean(runner.change), 0.F, 1.F);
    }

    void play_out(Runner& runner, int trials, int turns) const {
        runner.this_turn.resize(std::max<std::size_t>(runner.this_turn.size(), trials));
        for (auto at = std::ssize(runner.change); at < trials; ++at) {
            const Trial trial = run_trial(situation_, runner.choice, series_, at, turns);
            runner.this_turn[at] = trial.this_turn;
            runner.change.push_back(trial.later - trial.this_turn);
        }
    }

    /// The network and the playouts are two noisy estimates of the gap, so each counts by its precision.
    Mean gap_between(const Runner& one, const Runner& other) const {
        const auto paired = [](const std::vector<float>& ones, const std::vector<float>& others) {
            return mean_of(static_cast<int>(std::min(ones.size(), others.size())),
                           [&](int at) { return ones[at] - others[at]; });
        };
        const Mean now = paired(one.this_turn, other.this_turn);
        const float chance = std::clamp(chance_of(other), 0.01F, 0.99F);
        // A large gap is as uncertain as a fifth of itself.
        const float error = std::max(error_ * chance * (1 - chance), std::abs(now.value) / 5);
        if (one.change.empty() || other.change.empty()) return {now.value, now.variance + error * error};

        const Mean change = paired(one.change, other.change);
        const float trust = error * error / (error * error + change.variance);
        return {now.value + trust * change.value, now.variance + trust * change.variance};
    }

    void measure_against_first() {
        for (Runner& runner : runners_) runner.gap = gap_between(runner, runners_.front());
        runners_.front().gap = {};
    }

    void rank() {
        const auto by_gap = [&](auto first) {
            std::stable_sort(first, runners_.end(), [](const Runner& one, const Runner& other) {
                return one.gap.value > other.gap.value;
            });
        };
        measure_against_first();
        by_gap(runners_.begin());
        measure_against_first();
        by_gap(runners_.begin() + 1);
    }

    std::vector<Runner*> contenders() {
        std::vector<Runner*> heat;
        for (Runner& runner : runners_) {
            const bool may_lead = runner.gap.value + clear_gap * std::sqrt(runner.gap.variance) > least_gain;
            const bool is_unsettled =
                runner.choice.action == kept_ && runner.outcomes != runners_.front().outcomes;
            if (heat.empty() || is_unsettled || (may_lead && heat.size() < most_in_a_heat))
                heat.push_back(&runner);
        }
        return heat;
    }

    const Situation& situation_;
    std::optional<Action> kept_;
    float error_ = network_error(situation_);
    std::uint64_t series_;
    std::vector<Runner> runners_;  ///< After `rank`, the leader is first.
};

}  // namespace

std::vector<Finisher> race(const Situation& situation, const std::vector<Choice>& choices,
                           const std::optional<Action>& kept) {
    Race race(situation, kept);
    for (const Choice& choice : choices) race.enter(choice);
    race.run();
    return race.finishers();
}

}  // namespace parlor::catan::bots
