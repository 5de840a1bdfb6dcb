#pragma once

#include <atomic>

#include "records/keeper.hpp"
#include "review/reviewer.hpp"

namespace parlor::records {

/// How the coach is called.
struct Grading {
    std::function<std::unique_ptr<review::Reviewer>(const Session&)> reviewer;
    /// The coach's. Without one nothing is judged, and only what the coach has kept is read.
    std::optional<float> effort;

    /// Gives a result the accuracies that the coach has kept in its game's folder.
    void read_kept(const Session& game, const std::filesystem::path& folder, Result& result) const;
};

/// Fills in the records' accuracies, in the background. Each task takes the place of the one before.
class Grader {
public:
    Grader(Keeper& keeper, Grading grading) : keeper_(keeper), grading_(std::move(grading)) {}

    /// Judges the people of a game that the keeper has just been given.
    void grade(std::shared_ptr<const Session> game, const std::filesystem::path& folder);
    /// Judges every saved game that needs it, the newest first.
    void grade_all();
    void stop() { task_.reset(); }

    bool busy() const { return task_ && !task_->ready(); }
    // How far `grade_all` has come, in games.
    int done() const { return done_; }
    int total() const { return total_; }

private:
    void judge(const Session& game, const std::filesystem::path& folder, Result result, int threads,
               const std::stop_token& stop);
    /// Returns those that still need judging.
    std::vector<Result> take_what_is_kept(const std::stop_token& stop);
    std::optional<OpenedGame> saved_game_of(const Result& result) const;

    Keeper& keeper_;
    Grading grading_;
    /// The ids of the games that have nothing more to give. Only the task uses them.
    std::set<std::string> exhausted_;
    std::atomic<int> done_ = 0;
    std::atomic<int> total_ = 0;
    std::optional<Job<void>> task_;  ///< It comes last so that it stops first.
};

}  // namespace parlor::records
