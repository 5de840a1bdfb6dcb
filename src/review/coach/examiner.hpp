// Spends a seat's share of the work on its decisions. The largest of many noisy gaps is too large, so a move
// that looks better in one search is always measured by another.
#pragma once

#include <functional>

#include "review/coach/marks.hpp"

namespace parlor::review {

struct Workload {
    float effort = 1;
    int threads = 1;
    std::stop_token stop;
    /// Any thread may call it with a share of one seat's work that has been done. It may be empty.
    std::function<void(float share)> advance;
};

class Examiner {
public:
    /// The judge must outlive it. After a stop, its marks mean nothing.
    Examiner(const Judge& judge, const std::vector<int>& steps, Workload workload);

    void look_at_everything();
    /// It must follow `look_at_everything`.
    void settle();
    SeatMarks marks() const;

private:
    struct Case {
        Mark mark;
        float stake = 0;
        /// Against the ordinary move, if the one that was played may be the seat's best.
        std::optional<Mark> lead;
        float merit = 0;
    };

    void look_at(Case& each, float effort) const;
    void look_again_at_losses();
    void study_worst_losses();
    void find_best_move();
    /// Works on each of the cases, which are together that `share` of the seat's work.
    void for_each(const std::vector<Case*>& cases, float share, const std::function<void(Case&)>& work) const;
    /// The effort for each of `count` decisions that share the seat's part of the table's `work`.
    float effort_for(std::size_t count, float work, float most) const;

    const Judge* judge_;
    Workload workload_;
    bool sampled_;
    std::vector<Case> cases_;
    std::optional<Mark> best_;
};

/// The most careful look at one decision: one search picks a better move, and another measures it.
Mark study(const Position& position, int step, float effort, const std::stop_token& stop);

}  // namespace parlor::review
