#pragma once

#include <functional>

#include "app/dialogs/dice_entry.hpp"
#include "app/dialogs/game_menu.hpp"
#include "app/screens/side_column.hpp"
#include "app/screens/tips_and_recap.hpp"

namespace parlor::app {

/// A game in play, with its toolbar, its menu and its results.
class PlayScreen final : public Screen {
public:
    /// `after_turn` is called as each turn ends, and returns whether play may go on.
    PlayScreen(Context& context, std::unique_ptr<LocalGame> game, std::function<bool()> after_turn);

    Next run(float seconds) override;
    const scene::Table& table() const override { return table_; }
    ui::Rect free_area() const override;
    bool waiting() const override;

    Host& host() const { return *game_->host; }
    scene::Pace pace() const;
    /// Whether a time limit runs down, as it does unless the game is paused or a menu is open.
    bool clock_runs() const;
    /// Returns whether the table has something new to show.
    bool run_clock(double seconds) { return clock_runs() && host().run_clock(seconds); }
    void cover_hands() { table_.cover_hands(); }

    /// Finishes the animations and plays no further, so that the picture agrees with the saved game.
    void stop() {
        table_.skip();
        stopped_ = true;
    }

private:
    void open_menu() { menu_.emplace(host().session().kind()); }
    bool in_dialog() const { return menu_ || showing_results_; }
    /// The speed of bots' turns, which is another while only bots play.
    scene::Pace bot_pace() const;
    void advance(float seconds);
    void draw_toolbar(ui::Rect bar);
    void draw_speeds(ui::Rect& column);
    void draw_side(ui::Rect room);
    void draw_footer(ui::Rect& column);
    void draw_undo(ui::Rect rect);
    Next draw_dialog();

    Context& context_;
    std::unique_ptr<LocalGame> game_;
    scene::Table& table_;
    std::function<bool()> after_turn_;
    int turns_seen_;
    std::optional<GameMenu> menu_;
    TipsAndRecap tips_and_recap_;
    SideColumn side_;
    DiceEntry dice_entry_;
    bool choosing_speeds_ = false;
    bool showing_results_ = false;
    bool paused_ = false;
    bool stopped_ = false;
    bool racing_to_result_ = false;
    bool results_shown_ = false;
};

}  // namespace parlor::app
