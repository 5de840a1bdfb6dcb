#include "review/coach/marks.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace parlor::review {
namespace {

/// The evaluation cannot tell moves apart that are closer than this, however long it searches.
constexpr float least_gap = 0.002F;

using Run = std::vector<const Mark*>;

bool belongs_to(const Run& run, const Mark& loss) {
    const Mark& last = *run.back();
    return loss.topic.id != 0 && last.topic.id == loss.topic.id &&
           loss.round - last.round <= loss.topic.rounds;
}

Lapse lapse_of(const Run& run) {
    float largest = 0;
    for (const Mark* each : run) largest = std::max(largest, each->gap);
    Lapse lapse{**std::ranges::find_if(run, [&](const Mark* each) { return 2 * each->gap >= largest; })};
    for (const Mark* each : run) {
        lapse.loss += each->gap;
        lapse.error = std::hypot(lapse.error, each->error);
        if (each->step != lapse.mark.step) lapse.repeats.push_back(each->step);
    }
    if (!lapse.mark.topic.adds_up) {
        lapse.loss = lapse.mark.gap;
        lapse.error = lapse.mark.error;
    }
    // Nobody can lose more of a chance than they had.
    lapse.loss = std::min(lapse.loss, lapse.mark.chance);
    return lapse;
}

}  // namespace

bool Mark::counts() const {
    return gap >= least_gap && gap > 2 * error;
}

float SeatMarks::total_loss() const {
    float total = 0;
    for (const Lapse& lapse : lapses_in(losses)) total += lapse.loss;
    return total;
}

std::vector<Lapse> lapses_in(const std::vector<Mark>& losses) {
    std::vector<Run> runs;
    for (const Mark& loss : losses) {
        const auto open = std::ranges::find_if(runs, [&](const Run& run) { return belongs_to(run, loss); });
        (open == runs.end() ? runs.emplace_back() : *open).push_back(&loss);
    }
    std::vector<Lapse> lapses;
    lapses.reserve(runs.size());
    for (const Run& run : runs) lapses.push_back(lapse_of(run));
    std::ranges::stable_sort(lapses, std::greater{}, &Lapse::loss);
    return lapses;
}

bool is_worth_telling(float loss, float chance) {
    constexpr float least_ever = 0.005F;
    constexpr float least_in_even_game = 0.0125F;
    return loss >= std::max(least_ever, least_in_even_game * stake_at(chance));
}

std::optional<float> accuracy_of(const SeatMarks& marks, const Scale& scale) {
    constexpr float least_stakes = 0.1F;
    if (marks.stakes < least_stakes) return std::nullopt;
    return 100 * std::exp(-scale.strictness * marks.total_loss() / marks.stakes);
}

Grade grade_of(float opening_loss, int seats) {
    struct Band {
        float below;  ///< This is a share of the even chance that each seat starts with.
        Grade grade;
    };
    constexpr std::array<Band, 4> bands{
        {{0.06F, Grade::a}, {0.16F, Grade::b}, {0.3F, Grade::c}, {0.5F, Grade::d}}};
    for (const Band& band : bands) {
        if (opening_loss * static_cast<float>(seats) < band.below) return band.grade;
    }
    return Grade::e;
}

}  // namespace parlor::review
