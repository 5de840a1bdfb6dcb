// The coach: it judges each decision of a game. A seat's report depends on the game alone, and not on the
// threads or on which other seats are judged.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>

#include "core/pool.hpp"
#include "review/brake.hpp"
#include "review/coach/report.hpp"
#include "review/reviewer.hpp"

namespace parlor::review {

struct CoachTerms {
    SeatSet seats = SeatSet::all();  ///< The others are withheld.
    SeatSet first;                   ///< These are judged before the rest.
    /// The game's folder in the library, or empty. Each seat that is settled is kept there, and is read back
    /// and not judged again. A failure to keep it is passed over.
    std::filesystem::path folder;
    float effort = 1;  ///< Scales the work. With 0, Expert goes by its evaluation alone.
    int threads = 0;   ///< With 0, one for each core.
    /// For someone who may read every hand anyway. Otherwise an unfinished game with hidden cards has only
    /// the seat of its one person, or no seat if it has several people.
    bool shows_secrets = false;
};

/// Coaches in the background.
class Coaching {
public:
    /// The reviewer need not outlive this.
    explicit Coaching(const Reviewer& reviewer, CoachTerms terms = {});

    /// The result is never null, has every seat, and never changes once it is given out.
    std::shared_ptr<const CoachFindings> findings() const;
    /// The share of the work that is done, from 0 to 1.
    float progress() const { return progress_; }
    /// While it is held, no more decisions are begun.
    void hold(bool held) { brake_.hold(held); }

private:
    mutable std::mutex mutex_;
    std::shared_ptr<const CoachFindings> findings_;
    std::atomic<float> progress_ = 0;
    Brake brake_;
    Job<void> worker_;  ///< It comes last so that it stops first.
};

/// Either may be empty. `advance` is called on the threads that work.
struct CoachListener {
    std::function<void(const CoachFindings&)> publish;  ///< Hears of each new finding.
    std::function<void(float share)> advance;           ///< Hears of each share of the work that is done.
};

/// Coaches on this thread, with help from the pool, and may be called from the pool. After a stop the result
/// is not `complete`.
CoachFindings coach(const Reviewer& reviewer, const CoachTerms& terms = {}, const std::stop_token& stop = {},
                    CoachListener listener = {});

/// Only what the terms' folder holds for this game, with no search. The other seats are `waiting`.
CoachFindings kept_coaching(const Reviewer& reviewer, const CoachTerms& terms);

/// Judges the one move at `step` of the log, as carefully as a mistake. It blocks for up to a second or two.
/// For Try again, the reviewer is that of a branch in which the new move has been made. It uses and tells
/// only what the mover knew. There is no judgement if the step is not a move, or after a stop.
std::optional<Judgement> judge_attempt(const Reviewer& reviewer, int step, const std::stop_token& stop = {},
                                       float effort = 1);

}  // namespace parlor::review
