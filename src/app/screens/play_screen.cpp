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
    : context_(context),
      game_(std::move(game)),
      table_(*game_->table),
      after_turn_(std::move(after_turn)),
      turns_seen_(table_.status().progress.turns) {
    context.stage.camera().go_to(table_.extent().home());
}

Rect PlayScreen::free_area() const {
    return board_view(ui::screen(context_.kit), table_);
}

bool PlayScreen::waiting() const {
    return paused_ || stopped_ || in_dialog() || table_.waiting();
}

Next PlayScreen::run(float seconds) {
    ui::Kit& kit = context_.kit;
    const bool was_moving = !table_.waiting() && table_.asked() == Seat::none && !pace().instant;
    if (!paused_ && !context_.under_dialog && !in_dialog()) advance(seconds);
    if (was_moving && table_.waiting()) ui::guard_question(kit);
    if (table_.status().over() && !table_.animating() && !std::exchange(results_shown_, true))
        showing_results_ = true;

    scene::HudAreas areas = play_areas(ui::screen(kit));
    draw_toolbar(toolbar_area(ui::screen(kit)));
    draw_footer(areas.right);
    areas.draw_shared = [&](Rect room) {
        tips_and_recap_.run(context_, table_, table_.status(), room);
        table_.draw_last_events(kit, areas.left);
    };
    table_.hud(kit, areas, paused_);
    context_.stage.camera().steer(ui::table_pointer(kit));

    // These keys count only if the game's own panels have not taken them.
    if (ui::take_key(kit, ui::Key::space) && table_.animating()) {
        table_.skip();
        if (table_.waiting()) ui::guard_question(kit);
    }
    if (ui::take_key(kit, ui::Key::p)) paused_ = !paused_;
    if (ui::take_key(kit, ui::Key::escape)) open_menu();
    return draw_dialog();
}

scene::Pace PlayScreen::pace() const {
    if (!table_.only_bots_left()) return context_.settings.pace;
    return racing_to_result_ && !results_shown_ ? paces.back()
                                                : context_.watching_pace.value_or(context_.settings.pace);
}

void PlayScreen::advance(float seconds) {
    const scene::Pace speed = pace();
    const Status& status = table_.status();
    // A person's move, made on the panels, may have ended a turn too.
    const auto may_go_on = [&] {
        if (std::exchange(turns_seen_, status.progress.turns) != status.progress.turns && !after_turn_())
            stopped_ = true;
        return !stopped_;
    };
    for (int step = 0; step < (speed.instant ? instant_steps_a_frame : 1) && may_go_on(); ++step) {
        const Progress before = status.progress;
        game_->update(step == 0 ? seconds : 0, speed);
        if (table_.waiting() || status.progress == before) break;
    }
    may_go_on();
}

void PlayScreen::draw_toolbar(Rect bar) {
    ui::Kit& kit = context_.kit;
    ui::panel(kit, bar);
    bar = bar.inset(5);
    constexpr float button_width = 30;
    if (ui::button(kit, "menu", bar.cut_right(button_width, 2), ui::icon::menu, {.tip = msg("Menu (Esc)")}))
        open_menu();
    run_view_button(context_, bar.cut_right(button_width, 2), table().extent().home());
    draw_undo(bar.cut_left(button_width, 2));
    if (ui::button(kit, "pause", bar.cut_left(button_width, 2), paused_ ? ui::icon::play : ui::icon::pause,
                   {.tip = paused_ ? msg("Resume (P)") : msg("Pause (P)")}))
        paused_ = !paused_;
    if (ui::button(kit, "skip", bar.cut_left(button_width, 2), ui::icon::skip,
                   {.refusal = table_.animating() ? Message{} : msg("Nothing is moving."),
                    .tip = msg("Skip this animation (Space)")})) {
        table_.skip();
    }
    if (scene::Pace chosen = pace(); choose_pace(kit, bar, chosen)) {
        (table_.only_bots_left() ? context_.watching_pace.emplace() : context_.settings.pace) = chosen;
        racing_to_result_ = false;
    }
}

void PlayScreen::draw_undo(Rect rect) {
    ui::Kit& kit = context_.kit;
    const Seat seat = table_.status().undoer;
    if (seat == Seat::none) {
        ui::button(kit, "undo", rect, ui::icon::undo,
                   {.refusal = msg(
                        "Undo goes back only as far as the last roll, card or other player's decision.")});
        return;
    }
    const Message tip =
        msg("Take back {player}'s last action (Z)", {{"player", table_.status().seating[seat].name}});
    if (ui::button(kit, "undo", rect, ui::icon::undo, {.tip = tip}) || ui::take_key(kit, ui::Key::z)) {
        table_.send(command::Undo{});
        turns_seen_ = table_.status().progress.turns;
    }
}

void PlayScreen::draw_footer(Rect& column) {
    ui::Kit& kit = context_.kit;
    const auto footer = [&](const char* id, const Message& label, Tone tone) {
        const Rect bar = column.cut_bottom(ui::button_height + 12, ui::gap);
        ui::panel(kit, bar);
        return ui::button(kit, id, bar.inset(6), label, {tone});
    };
    if (results_shown_) {
        if (footer("results", msg("Final standings"), Tone::primary)) showing_results_ = true;
    } else if (table_.only_bots_left() && !table_.status().over()) {
        if (footer("skip_to_result", racing_to_result_ ? msg("Stop skipping") : msg("Skip to the result"),
                   Tone::plain)) {
            racing_to_result_ = !racing_to_result_;
            paused_ = false;
        }
    }
    if (paused_) {
        // The sign takes the caption's place, above the board.
        const Rect sign = Rect::around(play_areas(ui::screen(kit)).board.cut_top(ui::button_height).centre(),
                                       200, ui::button_height);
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
        if (!std::holds_alternative<go::Nowhere>(next) && !std::holds_alternative<go::Quit>(next))
            menu_.reset();
        return next;
    }
    if (showing_results_) {
        const std::optional<Next> next = draw_results(context_, table_.status());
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
