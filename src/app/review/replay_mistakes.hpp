#pragma once

#include <optional>
#include <vector>

#include "module/game_module.hpp"
#include "review/coach/coach.hpp"

namespace parlor::app {

/// The coach's part of a replay: the mistakes to step through, and the verdict on the one that it rests at.
class ReplayMistakes {
public:
    /// Both must outlive it.
    ReplayMistakes(const review::Coaching& coaching, LocalReplay& replay)
        : coaching_(coaching), replay_(replay) {}

    /// Takes in the latest findings. If the replay is `resting` before a mistake, it has the table mark that.
    void follow(bool resting);
    bool working() const { return !findings_ || !findings_->complete; }
    /// In the order of the log.
    const std::vector<review::Judgement>& all() const { return all_; }
    const std::optional<review::Judgement>& shown() const { return shown_; }

    /// The buttons for the mistake before and the one after. Returns the step to go to, if any.
    std::optional<std::size_t> run_buttons(ui::Kit& kit, ui::Rect row) const;
    /// Cuts the verdict from the bottom of `column`, if one is shown. Returns whether it is to be tried
    /// again.
    bool run_card(ui::Kit& kit, ui::Rect& column) const;

private:
    int position() const { return static_cast<int>(replay_.table->status().steps); }

    const review::Coaching& coaching_;
    LocalReplay& replay_;
    std::shared_ptr<const review::CoachFindings> findings_;
    std::vector<review::Judgement> all_;
    std::optional<review::Judgement> shown_;
    Revision marked_at_ = -1;
};

}  // namespace parlor::app
