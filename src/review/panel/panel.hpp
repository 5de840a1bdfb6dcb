// The review of a game, beside its live board.
#pragma once

#include <optional>

#include "match/setup.hpp"
#include "review/analysis.hpp"
#include "review/coach/coach.hpp"
#include "review/panel/coach_tab.hpp"
#include "scene/stage.hpp"
#include "scene/table.hpp"

namespace parlor::review {

/// What the player asked for in a frame.
struct Choice {
    bool closed = false;
    std::optional<int> replay_step;
    bool tries_again = false;  ///< It is about the `shown_move`.
};

class Panel {
public:
    /// Opens on the coach's report for `seat`. The coaching must outlive the panel.
    Panel(scene::Stage& stage, std::unique_ptr<Reviewer> reviewer, Setup setup, const Coaching& coaching,
          Seat seat);

    /// Takes in what has been found since the last frame.
    void catch_up();
    /// The move before which the board must stand, or null for the end of the game.
    const Judgement* shown_move() const { return tab_ == Tab::coach ? coach_.shown() : nullptr; }
    Choice run(ui::Kit& kit, scene::Table& board);

    /// The part of the screen that is left for the board.
    ui::Rect free_area(ui::Rect screen) const;
    scene::Extent extent(const scene::TableScene& board) const;
    scene::Viewpoint viewpoint(const scene::TableScene& board) const;
    /// Whether the tab in sight waits for playouts.
    bool awaits_playouts() const { return tab_ == Tab::chances && !findings_->complete; }
    void hold_playouts(bool held) { analysis_.hold(held); }
    /// Whether more results are to be shown.
    bool working() const {
        return !coach_.complete() || awaits_playouts() || (!findings_->story && !findings_->complete);
    }
    /// Adds the heat map, while its tab is open.
    void draw(render::DrawList& list) const;

private:
    enum class Tab : std::uint8_t { coach, chances, luck, dice, board };

    bool run_header(ui::Kit& kit, ui::Rect& inside);
    void run_verdict(ui::Kit& kit, scene::Table& board, Choice& choice) const;

    scene::Stage& stage_;
    Setup setup_;
    Analysis analysis_;
    std::shared_ptr<const Findings> findings_;  ///< The last frame showed these.
    const Coaching& coaching_;
    CoachTab coach_;
    Tab tab_ = Tab::coach;
    std::optional<int> lit_place_;
};

}  // namespace parlor::review
