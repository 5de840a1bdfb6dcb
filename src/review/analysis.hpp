// A review worked out in the background: the facts first, then the chances, coarse and ever finer.
#pragma once

#include <memory>
#include <mutex>

#include "core/pool.hpp"
#include "review/turning_points.hpp"

namespace parlor::review {

inline constexpr int first_playouts = 16;

/// What is known so far.
struct Findings {
    std::shared_ptr<const Story> story;  ///< Null until the log has been read.
    DiceVerdict dice;
    int playouts = 0;              ///< Behind each of the chances.
    std::vector<Chances> chances;  ///< For each of the story's points, once there are any playouts.
    std::vector<TurningPoint> turning_points;
    std::string failure;  ///< Why there will be no more, if something went wrong.
    bool complete = false;
};

class Analysis {
public:
    explicit Analysis(std::unique_ptr<Reviewer> reviewer);

    /// Never null, and never changed once it is given out.
    std::shared_ptr<const Findings> findings() const;
    /// From 0 to 1.
    float progress() const { return progress_; }

private:
    void work(const Reviewer& reviewer, Findings& found, const std::stop_token& stop);
    void publish(const Findings& found);

    mutable std::mutex mutex_;
    std::shared_ptr<const Findings> findings_ = std::make_shared<Findings>();
    std::atomic<float> progress_ = 0;
    Job<void> worker_;  ///< Last, so that it stops first. That takes one move of one playout at most.
};

}  // namespace parlor::review
