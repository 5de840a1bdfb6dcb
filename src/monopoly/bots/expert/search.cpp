#include "monopoly/bots/expert/search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "monopoly/bots/search/rollout.hpp"

namespace parlor::monopoly::bots {
namespace {

constexpr int rounds_ahead_of_a_trade = 1;
constexpr float weight_of_playouts_in_a_trade = 0.5F;
/// The most playouts of one search at full effort, which bounds the time for a decision.
constexpr int most_work = 16'000;
/// A higher effort counts as this, so that every count fits an int.
constexpr float most_effort = 1000;
constexpr int first_heat = 48;
constexpr std::size_t most_racing = 10;
/// A choice this many standard errors behind is out of the race.
constexpr float clear_gap = 2;
/// A choice that can gain no more than this on the leader is not worth more playouts.
constexpr float negligible_gain = 0.001F;
/// The usual move gives way only to one that leads it by this much, and by a standard error.
constexpr float least_gain_on_usual = 0.0003F;
/// The error of a gap that rests on the evaluation alone.
constexpr float evaluation_error = 0.015F;

}  // namespace

Search::Search(const Situation& now, std::uint64_t dice)
    : brief_(now.brief),
      rules_(now.rules),
      seat_(now.seat),
      round_(now.state.round),
      evaluator_(now.rules),
      dice_(dice, Stream::bot),
      work_left_(scaled(most_work)) {}

Search Search::for_trades() const {
    Search search = *this;
    search.positions_.clear();
    search.rounds_ahead_ = rounds_ahead_of_a_trade;
    search.weight_of_playouts_ = weight_of_playouts_in_a_trade;
    return search;
}

int Search::scaled(int playouts) const {
    return brief_.effort > 0 ? static_cast<int>(std::ceil(playouts * std::min(brief_.effort, most_effort)))
                             : 0;
}

bool Search::may_work() const {
    return work_left_ > 0 && !brief_.stopped();
}

const Search::Position& Search::position(const State& state, int playouts) {
    const auto known = std::ranges::find(positions_, state, &Position::state);
    Position& found =
        known != positions_.end() ? *known : positions_.emplace_back(state, evaluator_.chances(state));
    for (; std::ssize(found.played) < playouts && may_work(); --work_left_) {
        State played = state;
        roll_out(rules_, played, round_ + rounds_ahead_, dice_.at(found.played.size()));
        Chances& result = found.played.emplace_back(evaluator_.chances(played));
        for (int at = 0; at < state.seats; ++at)
            result.values[at] = std::lerp(found.evaluated.values[at], result.values[at], weight_of_playouts_);
    }
    return found;
}

Chances Search::chances(const State& state, int playouts) {
    const Position& found = position(state, playouts);
    const int count = std::min<int>(playouts, found.played.size());
    if (count == 0) return found.evaluated;
    Chances means;
    for (int number = 0; number < count; ++number) {
        for (int at = 0; at < state.seats; ++at) means.values[at] += found.played[number].values[at] / count;
    }
    return means;
}

float Search::chance(const Lines& lines, int playouts) {
    float sum = 0;
    for (const Line& line : lines) sum += line.weight * chances(line.state, playouts)[seat_];
    return sum;
}

Gap Search::gap(const Lines& one, const Lines& other, int playouts) {
    std::vector<std::pair<const Position*, float>> terms;
    for (const Line& line : one) terms.emplace_back(&position(line.state, playouts), line.weight);
    for (const Line& line : other) terms.emplace_back(&position(line.state, playouts), -line.weight);
    int count = playouts;
    float evaluated = 0;
    for (const auto& [found, weight] : terms) {
        count = std::min<int>(count, found->played.size());
        evaluated += weight * found->evaluated[seat_];
    }
    if (count < 2) return {evaluated, evaluation_error};
    double sum = 0;
    double squares = 0;
    for (int number = 0; number < count; ++number) {
        double difference = 0;
        for (const auto& [found, weight] : terms) difference += weight * found->played[number][seat_];
        sum += difference;
        squares += difference * difference;
    }
    const double variance = std::max(0.0, squares - sum * sum / count) / (count - 1);
    return {static_cast<float>(sum / count), static_cast<float>(std::sqrt(variance / count))};
}

std::size_t Search::run_heat(Choices& choices, std::size_t racing, int playouts) {
    const auto usual = std::ranges::find_if(choices, &Choice::usual);
    const bool usual_races = usual - choices.begin() < static_cast<std::ptrdiff_t>(racing);
    const Lines reference = (usual_races ? *usual : choices.front()).lines;
    std::vector<std::pair<float, Choice>> scored;
    for (std::size_t at = 0; at < racing; ++at) {
        const Gap lead = gap(choices[at].lines, reference, playouts);
        const float doubt = usual_races && !choices[at].usual ? least_gain_on_usual + lead.error : 0;
        scored.emplace_back(lead.mean - choices[at].margin - doubt, std::move(choices[at]));
    }
    std::ranges::stable_sort(scored, std::greater{}, &std::pair<float, Choice>::first);
    for (std::size_t at = 0; at < racing; ++at) choices[at] = std::move(scored[at].second);

    const Choice& leader = choices.front();
    const auto may_lead = [&](const Choice& choice) {
        if (playouts == 0)
            return choice.usual || &choice - &leader < static_cast<std::ptrdiff_t>(most_racing);
        const Gap lead = gap(choice.lines, leader.lines, playouts);
        return lead.mean - choice.margin + leader.margin + clear_gap * lead.error > negligible_gain;
    };
    Choices in_race{leader};
    Choices out;
    for (std::size_t at = 1; at < racing; ++at)
        (may_lead(choices[at]) ? in_race : out).push_back(choices[at]);
    std::ranges::move(out, std::ranges::copy(in_race, choices.begin()).out);
    return in_race.size();
}

void Search::race(Choices& choices, int playouts) {
    const int most = scaled(playouts);
    std::size_t racing = run_heat(choices, choices.size(), 0);
    const auto is_contested = [&] {
        return std::any_of(choices.begin(), choices.begin() + racing, [&](const Choice& choice) {
            return choice.move.action != choices[0].move.action;
        });
    };
    for (int heat = 0; heat < most && is_contested() && may_work();) {
        heat = std::min(most, std::max(first_heat, 2 * heat));
        racing = run_heat(choices, racing, heat);
    }
}

}  // namespace parlor::monopoly::bots
