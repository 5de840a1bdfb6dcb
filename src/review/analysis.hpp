// Works out a review in the background: first the facts, then ever more exact chances.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "core/pool.hpp"
#include "review/brake.hpp"
#include "review/turning_points.hpp"

namespace parlor::review {

inline constexpr int first_playouts = 16;

/// What is known so far.
struct Findings {
    std::shared_ptr<const Story> story;  ///< It is null until the log has been read.
    DiceVerdict dice;
    int playouts = 0;              ///< How many playouts each of the chances averages.
    std::vector<Chances> chances;  ///< There is one for each point, once there are any playouts.
    std::vector<TurningPoint> turning_points;
    Message failure;  ///< The message of the error that stopped the analysis, if one did.
    bool complete = false;
};

class Analysis {
public:
    explicit Analysis(std::unique_ptr<Reviewer> reviewer);

    /// The result is never null, and never changes once it is given out.
    std::shared_ptr<const Findings> findings() const;
    /// The share of the playouts that are done, from 0 to 1.
    float progress() const { return progress_; }
    /// While it is held, the playouts wait. The facts do not.
    void hold(bool held) { brake_.hold(held); }

private:
    void work(const Reviewer& reviewer, Findings& found, const std::stop_token& stop);
    void publish(const Findings& found);

    mutable std::mutex mutex_;
    std::shared_ptr<const Findings> findings_ = std::make_shared<Findings>();
    std::atomic<float> progress_ = 0;
    Brake brake_;
    Job<void> worker_;  ///< It comes last so that it stops first, which takes one move of a playout at most.
};

}  // namespace parlor::review
