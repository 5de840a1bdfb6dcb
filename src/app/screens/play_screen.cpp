#include "app/screens/play_screen.hpp"

#include <utility>

#include "app/dialogs/results.hpp"
#include "app/screens/toolbar.hpp"
#include "ui/input.hpp"
#include "ui/paint.hpp"

namespace parlor::app {
namespace {

using ui::Rect;
using ui::Tone;

constexpr int instant_steps_a_frame = 200;

}  // namespace

PlayScreen::PlayScreen(Context& context, std::unique_ptr<LocalGame> game, std::function<bool()> after_turn)
    : TableScreen(context, *game->table),
      game_(std::move(game)),
      after_turn_(std::move(after_turn)),
      turns_seen_(table_.status().progress.turns) {}

bool PlayScreen::waiting() const {
    return paused_ || stopped_ || in_dialog() || table_.waiting();
}

bool PlayScreen::clock_runs() const {
    return !paused_ && !stopped_ && !context_.under_dialog && !in_dialog() && !table_.status().over() &&
           table_.status().seconds_left.has_value();
}

Next PlayScreen::run(float seconds) {
    advance_by(
        [&] {
            // The table must know of a call of time before it makes a move by itself.
            run_clock(seconds);
            table_.receive();
            if (!paused_ && !context_.under_dialog && !in_dialog()) advance(seconds);
        },
        pace().instant);
    lay_out(paused_);
    return draw_dialog();
}

scene::Pace PlayScreen::bot_pace() const {
    const scene::Pace usual = context_.settings.bot_pace;
    if (!table_.only_bots_left()) return usual;
    return racing_to_result_ && !results_shown_ ? paces.back() : context_.watching_pace.value_or(usual);
}

scene::Pace PlayScreen::pace() const {
    return table_.bots_turn() || table_.only_bots_left() ? bot_pace() : context_.settings.pace;
}

void PlayScreen::advance(float seconds) {
    table_.end_idle_turns(context_.settings.auto_end_turn);
    const Status& status = table_.status();
    // A person's move, made on the panels, may have ended a turn too.
    const auto may_go_on = [&] {
        if (std::exchange(turns_seen_, status.progress.turns) != status.progress.turns && !after_turn_())
            stopped_ = true;
        return !stopped_;
    };
    for (int step = 0; step < (pace().instant ? instant_steps_a_frame : 1) && may_go_on(); ++step) {
        const Progress before = status.progress;
        game_->update(step == 0 ? seconds : 0, pace());
        if (table_.waiting() || status.progress == before) break;
    }
    may_go_on();
}

Message PlayScreen::speed_label() const {
    return short_label_of(bot_pace());
}

void PlayScreen::draw_speeds(Rect& column) {
    ui::Kit& kit = context_.kit;
    const bool watching = table_.only_bots_left();
    const bool has_bots = table_.status().seating.local != table_.status().seating.everyone();
    Rect panel = speed_panel(column, watching || !has_bots ? 1 : 2);
    if (scene::Pace chosen = bot_pace();
        has_bots && choose_pace(kit, "bot_speed", speed_row(panel, msg("Bots")), chosen)) {
        (watching ? context_.watching_pace.emplace() : context_.settings.bot_pace) = chosen;
        racing_to_result_ = false;
    }
    if (!watching) choose_pace(kit, "speed", speed_row(panel, msg("People")), context_.settings.pace);
}

Message PlayScreen::refusal_to_undo() const {
    if (table_.status().undoer != Seat::none) return {};
    return msg("Undo goes back only as far as the last roll, card, call of time or other player's decision.");
}

void PlayScreen::undo() {
    TableScreen::undo();
    turns_seen_ = table_.status().progress.turns;
}

void PlayScreen::draw_signs(scene::HudAreas& areas) {
    ui::Kit& kit = context_.kit;
    if (!results_shown_ && table_.only_bots_left() && !table_.status().over() &&
        footer_button(areas.right, "skip_to_result",
                      racing_to_result_ ? msg("Stop skipping") : msg("Skip to the result"), Tone::quiet)) {
        racing_to_result_ = !racing_to_result_;
        paused_ = false;
    }
    if (paused_) {
        const Rect sign = areas.right.cut_top(ui::button_height, ui::gap);
        ui::panel(kit, sign);
        if (ui::button(kit, "unpause", sign.inset(4), ui::with_icon(ui::icon::play, msg("Paused")),
                       {Tone::primary}))
            paused_ = false;
    }
}

Next PlayScreen::draw_dialog() {
    if (menu_) {
        Next next = menu_->run(context_, table_);
        if (table_.status().over()) paused_ = false;
        if (closes_the_menu(next)) menu_.reset();
        return next;
    }
    if (showing_results_) {
        const std::optional<Next> next = draw_results(context_, table_);
        if (next) showing_results_ = false;
        return next.value_or(Next{});
    }
    if (table_.status().thrower != Seat::none && !table_.animating() && !paused_ && !stopped_) {
        dice_entry_.run(context_, table_);
        if (ui::take_key(context_.kit, ui::Key::escape)) open_menu();
    }
    return {};
}

}  // namespace parlor::app
