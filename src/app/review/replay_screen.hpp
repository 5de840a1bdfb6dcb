#pragma once

#include "app/review/replay_mistakes.hpp"
#include "app/screen.hpp"
#include "app/screens/side_column.hpp"
#include "review/reviewer.hpp"

namespace parlor::app {

/// A game to scrub, step through and watch again. It gives go::Back, go::Review, go::Retry or go::Branch.
class ReplayScreen final : public Screen {
public:
    /// The coaching must outlive it.
    ReplayScreen(Context& context, const GameModule& game, std::shared_ptr<const Session> whole,
                 const review::Coaching& coaching);

    /// Stops just before the move that led to this step, and plays that move.
    void show_move(std::size_t step);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *shown_->table; }
    ui::Rect free_area() const override;
    bool waiting() const override { return branching_ || (!playing_ && shown_->at_rest()); }
    bool working() const override { return mistakes_.working(); }

private:
    std::size_t position() const { return table().status().steps; }
    /// The index of the first stop at or after a step.
    std::size_t stop_from(std::size_t step) const;
    std::size_t here() const { return stop_from(position()); }
    std::size_t turn_start(int direction) const;
    void seek(std::size_t stop);
    void play(bool on);
    void advance(float seconds);
    void draw_dock(ui::Rect dock);
    void draw_transport(ui::Rect row);
    void draw_choices(ui::Rect row);
    Next draw_toolbar(ui::Rect bar);
    Next ask_branch();

    Context& context_;
    std::shared_ptr<const Session> whole_;
    std::vector<Stop> stops_;
    std::vector<review::Moment> moments_;
    std::unique_ptr<LocalReplay> shown_;
    ReplayMistakes mistakes_;
    SideColumn side_;
    scene::Pace pace_;
    bool playing_ = false;
    std::optional<Setup> branching_;
};

}  // namespace parlor::app
