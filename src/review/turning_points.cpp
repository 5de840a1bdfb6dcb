#include "review/turning_points.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "parlor/core/assert.hpp"

namespace parlor::review {
namespace {

/// Finds the note since the point before that best explains who rose and who fell.
std::optional<TurningPoint> explain(const Story& story, std::span<const Chances> chances, int point) {
    const auto change = [&](Seat seat) {
        return seat == Seat::none ? 0 : chances[point][seat] - chances[point - 1][seat];
    };
    const auto notes_after = [&](int at) {
        return std::ranges::upper_bound(story.notes, story.points[at].step, {}, &Note::step);
    };
    std::optional<TurningPoint> best;
    float best_merit = 0;
    for (const Note& note : std::span(notes_after(point - 1), notes_after(point))) {
        const float rise = change(note.gainer);
        const float fall = -change(note.loser);
        const float merit = note.weight * (rise + fall);
        if (note.weight >= final_weight || std::max(rise, fall) < least_swing || merit <= best_merit)
            continue;
        best_merit = merit;
        const Seat seat = rise >= least_swing ? note.gainer : note.loser;
        best = {
            {note.step, seat, note.text}, point, note.round, chances[point - 1][seat], chances[point][seat]};
    }
    return best;
}

/// The swing, plus as much of it as lasts: a rise that is undone in the next turn has turned little.
float importance(const TurningPoint& turn, std::span<const Chances> chances) {
    constexpr int points_a_side = 4;
    const int last = static_cast<int>(chances.size()) - 1;
    float lasting = 0;
    for (int away = 0; away < points_a_side; ++away) {
        lasting += chances[std::min(turn.point + away, last)][turn.moment.seat] -
                   chances[std::max(turn.point - 1 - away, 0)][turn.moment.seat];
    }
    const float swing = turn.after - turn.before;
    return std::abs(swing) + (swing > 0 ? lasting : -lasting) / points_a_side;
}

}  // namespace

std::vector<TurningPoint> turning_points(const Story& story, std::span<const Chances> chances) {
    PARLOR_ASSERT(chances.size() == story.points.size());
    std::vector<TurningPoint> found;
    for (int point = 1; point < std::ssize(chances); ++point) {
        if (auto turn = explain(story, chances, point)) found.push_back(std::move(*turn));
    }
    std::ranges::stable_sort(found, std::greater{},
                             [&](const TurningPoint& turn) { return importance(turn, chances); });
    found.resize(std::min(found.size(), most_turning_points));
    std::ranges::sort(found, {}, &TurningPoint::point);
    return found;
}

}  // namespace parlor::review
