// The review of a game, beside its live board.
#pragma once

#include <optional>

#include "match/setup.hpp"
#include "review/analysis.hpp"
#include "scene/stage.hpp"

namespace parlor::review {

/// What the player asked for in a frame.
struct Choice {
    bool closed = false;
    std::optional<int> replay_step;
};

class Panel {
public:
    /// The playouts begin at once.
    Panel(scene::Stage& stage, std::unique_ptr<Reviewer> reviewer, Setup setup);

    Choice run(ui::Kit& kit);
    /// The part of the screen that is left for the board.
    ui::Rect free_area(ui::Rect screen) const;
    /// Whether the last of the playouts has been shown.
    bool waiting() const { return findings_->complete; }
    /// Adds the heat map, while its tab is open.
    void draw(render::DrawList& list) const;

private:
    enum class Tab : std::uint8_t { chances, luck, dice, board };

    bool run_header(ui::Kit& kit, ui::Rect& inside);

    scene::Stage& stage_;
    Setup setup_;
    Analysis analysis_;
    std::shared_ptr<const Findings> findings_;  ///< The last frame showed these.
    Tab tab_ = Tab::chances;
    std::optional<int> lit_place_;
};

}  // namespace parlor::review
