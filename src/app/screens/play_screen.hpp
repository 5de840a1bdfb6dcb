#pragma once

#include <functional>

#include "app/dialogs/dice_entry.hpp"
#include "app/dialogs/game_menu.hpp"
#include "app/screens/table_screen.hpp"

namespace parlor::app {

/// A game that is run and played at this screen.
class PlayScreen final : public TableScreen {
public:
    /// `after_turn` is called as each turn ends, and returns whether play may go on.
    PlayScreen(Context& context, std::unique_ptr<LocalGame> game, std::function<bool()> after_turn);

    Next run(float seconds) override;
    bool waiting() const override;

    Host& host() const { return *game_->host; }
    scene::Pace pace() const;
    /// Whether a time limit runs down, as it does unless the game is paused or a menu is open.
    bool clock_runs() const;
    /// Returns whether the table has something new to show.
    bool run_clock(double seconds) { return clock_runs() && host().run_clock(seconds); }

    /// Finishes the animations and plays no further, so that the picture agrees with the saved game.
    void stop() {
        table_.skip();
        stopped_ = true;
    }

private:
    bool paused() const override { return paused_; }
    void set_paused(bool paused) override { paused_ = paused; }
    Message refusal_to_undo() const override;
    void undo() override;
    Message speed_label() const override;
    void draw_speeds(ui::Rect& column) override;
    void draw_signs(scene::HudAreas& areas) override;
    void open_menu() override { menu_.emplace(host().session().kind()); }

    bool in_dialog() const { return menu_ || showing_results_; }
    /// The speed of bots' turns, which is another while only bots play.
    scene::Pace bot_pace() const;
    void advance(float seconds);
    Next draw_dialog();

    std::unique_ptr<LocalGame> game_;
    std::function<bool()> after_turn_;
    int turns_seen_;
    std::optional<GameMenu> menu_;
    DiceEntry dice_entry_;
    bool paused_ = false;
    bool stopped_ = false;
    bool racing_to_result_ = false;
};

}  // namespace parlor::app
