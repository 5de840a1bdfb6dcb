#pragma once

#include "app/review/studied_game.hpp"
#include "app/screen.hpp"
#include "review/panel/panel.hpp"

namespace parlor::app {

/// A game's review, beside its board: as it last stood, or before the move that the coach is asked about. It
/// gives go::Back, go::Replay or go::Retry.
class ReviewScreen final : public Screen {
public:
    /// The game and the coaching must outlive it.
    ReviewScreen(Context& context, const StudiedGame& game, const review::Coaching& coaching);

    review::Panel& panel() { return panel_; }
    scene::Viewpoint viewpoint() const { return panel_.viewpoint(table()); }

    Next run(float seconds) override;
    const scene::Table& table() const override { return *board_->table; }
    void draw(render::DrawList& list) const override;
    scene::Extent extent() const override { return panel_.extent(table()); }
    ui::Rect free_area() const override { return panel_.free_area(ui::screen(context_.kit)); }
    bool working() const override { return panel_.working(); }

private:
    void set_board();

    Context& context_;
    const StudiedGame& game_;
    std::unique_ptr<LocalReplay> board_;
    review::Panel panel_;
    std::optional<review::Judgement> on_board_;
};

}  // namespace parlor::app
