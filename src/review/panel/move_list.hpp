#pragma once

#include <optional>
#include <vector>

#include "review/coach/report.hpp"

namespace parlor::review {

/// A seat's best move and its worst, as the Coach tab lists them. The list follows the coach's findings until
/// the player chooses a move. From then on each move keeps its place, and only its verdict changes.
class MoveList {
public:
    void follow(const SeatReport& report);
    void choose(int step) { chosen_ = step; }
    /// Whether the report would now list other moves, or in another order.
    bool outdated() const { return outdated_; }
    /// Takes the report's order. The choice stays if it is still listed.
    void update(const SeatReport& report);

    const std::optional<Judgement>& best() const { return best_; }
    const std::vector<Judgement>& worst() const { return worst_; }
    /// The chosen move, or else the worst, or else the best. It is null if the list is empty.
    const Judgement* shown() const;

private:
    const Judgement* listed(int step) const;

    std::optional<Judgement> best_;
    std::vector<Judgement> worst_;
    std::optional<int> chosen_;
    bool outdated_ = false;
};

/// What a replay marks, in the order of the log: each seat's worst, and all else that is more than a slip.
std::vector<Judgement> notable_mistakes(const CoachFindings& findings);

}  // namespace parlor::review
