#include "review/analysis.hpp"

#include <algorithm>

#include "parlor/core/error.hpp"

namespace parlor::review {

Analysis::Analysis(std::unique_ptr<Reviewer> reviewer)
    : worker_([this, owned = std::move(reviewer)](const std::stop_token& stop) {
          Findings found;
          try {
              work(*owned, found, stop);
          } catch (const std::exception& error) {
              found.failure = message_of(error);
          }
          found.complete = true;
          progress_ = 1;
          publish(found);
      }) {}

std::shared_ptr<const Findings> Analysis::findings() const {
    const std::scoped_lock lock(mutex_);
    return findings_;
}

void Analysis::publish(const Findings& found) {
    auto copy = std::make_shared<const Findings>(found);
    const std::scoped_lock lock(mutex_);
    findings_ = std::move(copy);
}

void Analysis::work(const Reviewer& reviewer, Findings& found, const std::stop_token& stop) {
    found.story = std::make_shared<const Story>(reviewer.story(stop));
    if (stop.stop_requested()) return;
    found.dice = DiceJudge(found.story->dice.throws).verdict(found.story->dice);
    publish(found);

    const std::vector<Point>& points = found.story->points;
    const int playouts = found.story->playouts;
    std::vector<Chances> sums(points.size());
    int played = 0;
    while (found.playouts < playouts) {
        const int goal = std::min(std::max(first_playouts, 2 * found.playouts), playouts);
        for (std::size_t at = 0; at < points.size(); ++at) {
            brake_.pass(stop);
            for (int number = found.playouts; number < goal; ++number) {
                const Chances result = points[at].play_out(number, stop);
                if (stop.stop_requested()) return;
                for (const Seat seat : SeatSet::all()) sums[at][seat] += result[seat];
                progress_ = static_cast<float>(++played) / static_cast<float>(points.size() * playouts);
            }
        }
        found.playouts = goal;
        found.chances = sums;
        for (Chances& chances : found.chances) {
            for (float& chance : chances.values) chance /= goal;
        }
        found.turning_points = turning_points(*found.story, found.chances);
        publish(found);
    }
}

}  // namespace parlor::review
