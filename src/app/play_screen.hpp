#pragma once

#include <functional>

#include "app/screen.hpp"

namespace parlor::app {

/// The columns of a game in play. The toolbar lies above the right one.
scene::HudAreas play_areas(ui::Rect screen);
/// Where the board is fitted: under the caption, and above the table's dock.
ui::Rect board_view(ui::Rect screen, const scene::Table& table);

/// A game in play, with its toolbar, its menu and its results.
class PlayScreen final : public Screen {
public:
    /// `after_turn` is called as each turn ends, and returns whether play may go on.
    PlayScreen(Context& context, std::unique_ptr<scene::Table> table, std::function<bool()> after_turn);

    Next run(float seconds) override;
    const scene::Table& table() const override { return *table_; }
    ui::Rect free_area() const override;
    bool waiting() const override;

    /// Finishes the animations and plays no further, so that the picture agrees with the saved game.
    void stop() {
        table_->skip();
        stopped_ = true;
    }

private:
    enum class Dialog : std::uint8_t { none, menu, players, confirm_end, results };

    scene::Pace current_pace() const;
    void advance(float seconds);
    void draw_toolbar(ui::Rect bar);
    void draw_footer(ui::Rect& column);
    Next draw_menu();
    Next draw_dialog();

    Context& context_;
    std::unique_ptr<scene::Table> table_;
    std::function<bool()> after_turn_;
    int turns_seen_;
    Dialog dialog_ = Dialog::none;
    bool paused_ = false;
    bool stopped_ = false;
    bool racing_to_result_ = false;
    bool results_shown_ = false;
};

}  // namespace parlor::app
