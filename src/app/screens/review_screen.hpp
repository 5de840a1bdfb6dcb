#pragma once

#include "app/screen.hpp"
#include "review/panel/panel.hpp"

namespace parlor::app {

/// A game's review, beside its board as it last stood. It gives go::Back or go::Replay.
class ReviewScreen final : public Screen {
public:
    ReviewScreen(Context& context, const GameModule& game, const Session& whole);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *board_->table; }
    void draw(render::DrawList& list) const override;
    ui::Rect free_area() const override { return panel_.free_area(ui::screen(context_.kit)); }
    bool waiting() const override { return panel_.waiting(); }

private:
    Context& context_;
    std::unique_ptr<LocalGame> board_;
    review::Panel panel_;
};

}  // namespace parlor::app
