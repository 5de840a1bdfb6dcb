#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// Asks who plays, and by which rules. The NewGame that it edits outlives it, so the next game starts from
/// it.
class SetupScreen final : public Screen {
public:
    SetupScreen(Context& context, NewGame& new_game);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *preview_->table; }
    ui::Rect free_area() const override;
    void draw(render::DrawList& list) const override;

private:
    struct ButtonPlaces {
        ui::Rect back_and_start;
        ui::Rect help;
    };

    // The two forms of the screen. Each cuts its panels from `content`.
    ButtonPlaces draw_columns(ui::Rect& content);
    ButtonPlaces draw_pages(ui::Rect& content);

    void draw_rules(ui::Rect area);
    void draw_board_choice(ui::Rect panel, const ShuffledBoard& board);
    void draw_theme_choice(ui::Rect column);
    void draw_starter(ui::Rect row);
    void refresh_preview();
    Message refusal() const;
    /// An index into `themes_`, or its size if the new game names none of them.
    std::size_t chosen_theme() const;

    Context& context_;
    NewGame& new_game_;
    std::vector<ThemeChoice> themes_;
    Setup previewed_;
    std::unique_ptr<LocalGame> preview_;
    Message rules_fault_;
    int page_ = 0;
};

}  // namespace parlor::app
