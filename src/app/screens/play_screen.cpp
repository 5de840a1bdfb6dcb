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
constexpr int tool_count = 7;
constexpr float speed_label_width = 84;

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
    return board_view(context_, table_);
}

bool PlayScreen::waiting() const {
    return paused_ || stopped_ || in_dialog() || table_.waiting();
}

bool PlayScreen::clock_runs() const {
    return !paused_ && !stopped_ && !context_.under_dialog && !in_dialog() && !table_.status().over() &&
           table_.status().seconds_left.has_value();
}

Next PlayScreen::run(float seconds) {
    ui::Kit& kit = context_.kit;
    const bool was_moving = !table_.waiting() && table_.asked() == Seat::none && !pace().instant;
    // The table must know of a call of time before it makes a move by itself.
    run_clock(seconds);
    table_.receive();
    if (!paused_ && !context_.under_dialog && !in_dialog()) advance(seconds);
    // A question may come while the last cards are still in flight.
    if (was_moving && (table_.waiting() || table_.asked() != Seat::none)) ui::guard_question(kit);
    if (table_.status().over() && !table_.animating() && !std::exchange(results_shown_, true))
        showing_results_ = true;

    scene::HudAreas areas = play_areas(ui::screen(kit));
    draw_toolbar(toolbar_area(ui::screen(kit)));
    draw_footer(areas.right);
    if (choosing_speeds_) draw_speeds(areas.right);
    areas.draw_shared = [this](Rect room) { draw_side(room); };
    table_.hud(kit, areas, paused_);
    context_.stage.camera().steer(ui::table_pointer(kit));

    // These keys count only if the game's own panels have not taken them.
    if (ui::take_key(kit, ui::Key::space) && table_.animating()) {
        table_.skip();
        if (table_.waiting()) ui::guard_question(kit);
    }
    if (ui::take_key(kit, ui::Key::p)) paused_ = !paused_;
    if (ui::take_key(kit, ui::Key::escape)) {
        if (choosing_speeds_) {
            choosing_speeds_ = false;
        } else if (side_.log_open()) {
            side_.close_log();
        } else {
            open_menu();
        }
    }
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

void PlayScreen::draw_toolbar(Rect bar) {
    ui::Kit& kit = context_.kit;
    ui::panel(kit, bar);
    auto tool = [&, at = 0]() mutable {
        return bar.inset(toolbar_margin).column(at++, tool_count, tool_gap);
    };
    draw_undo(tool());
    if (ui::button(kit, "pause", tool(), paused_ ? ui::icon::play : ui::icon::pause,
                   {.tone = Tone::quiet, .tip = paused_ ? msg("Resume (P)") : msg("Pause (P)")}))
        paused_ = !paused_;
    if (ui::button(kit, "skip", tool(), ui::icon::skip,
                   {.tone = Tone::quiet,
                    .refusal = table_.animating() ? Message{} : msg("Nothing is moving."),
                    .tip = msg("Skip this animation (Space)")})) {
        table_.skip();
    }
    if (ui::button(kit, "speeds", tool(), bot_pace().instant ? ui::icon::forward : label_of(bot_pace()),
                   {.tone = choosing_speeds_ ? Tone::plain : Tone::quiet, .tip = msg("Speed")}))
        choosing_speeds_ = !choosing_speeds_;
    run_view_button(context_, tool(), table().extent().home());
    side_.run_button(kit, tool());
    if (ui::button(kit, "menu", tool(), ui::icon::menu, {.tone = Tone::quiet, .tip = msg("Menu (Esc)")}))
        open_menu();
}

void PlayScreen::draw_speeds(Rect& column) {
    ui::Kit& kit = context_.kit;
    const bool watching = table_.only_bots_left();
    const bool has_bots = table_.status().seating.local != table_.status().seating.everyone();
    const float rows = watching || !has_bots ? 1 : 2;
    Rect panel = column.cut_top(rows * (ui::small_height + toolbar_margin) + toolbar_margin, ui::gap);
    ui::panel(kit, panel);
    panel = panel.inset(toolbar_margin);
    const auto row = [&](const Message& label) {
        Rect rest = panel.cut_top(ui::small_height, toolbar_margin);
        ui::text(kit, rest.cut_left(speed_label_width).inset(ui::gap, 0), label, {ui::Font::label});
        return rest;
    };
    if (scene::Pace chosen = bot_pace();
        has_bots && choose_pace(kit, "bot_speed", row(msg("Bots")), chosen)) {
        (watching ? context_.watching_pace.emplace() : context_.settings.bot_pace) = chosen;
        racing_to_result_ = false;
    }
    if (!watching) choose_pace(kit, "speed", row(msg("People")), context_.settings.pace);
}

void PlayScreen::draw_side(Rect room) {
    tips_and_recap_.run_tip(context_, table_, table_.status(), room);
    if (side_.log_open() || !tips_and_recap_.run_recap(context_.kit, table_, table_.status().seating, room))
        side_.draw(context_.kit, table_, room);
}

void PlayScreen::draw_undo(Rect rect) {
    ui::Kit& kit = context_.kit;
    const Seat seat = table_.status().undoer;
    if (seat == Seat::none) {
        ui::button(kit, "undo", rect, ui::icon::undo,
                   {.tone = Tone::quiet,
                    .refusal = msg("Undo goes back only as far as the last roll, card, call of time or other "
                                   "player's decision.")});
        return;
    }
    const Message tip =
        msg("Take back {player}'s last action (Z)", {{"player", table_.status().seating[seat].name}});
    if (ui::button(kit, "undo", rect, ui::icon::undo, {.tone = Tone::quiet, .tip = tip}) ||
        ui::take_key(kit, ui::Key::z)) {
        table_.send(command::Undo{});
        turns_seen_ = table_.status().progress.turns;
    }
}

void PlayScreen::draw_footer(Rect& column) {
    ui::Kit& kit = context_.kit;
    const auto footer = [&](const char* id, const Message& label, Tone tone) {
        const Rect bar = column.cut_bottom(ui::button_height, ui::gap);
        ui::panel(kit, bar);
        return ui::button(kit, id, bar.inset(toolbar_margin), label, {tone});
    };
    if (results_shown_) {
        if (footer("results", msg("Final standings"), Tone::primary)) showing_results_ = true;
    } else if (table_.only_bots_left() && !table_.status().over()) {
        if (footer("skip_to_result", racing_to_result_ ? msg("Stop skipping") : msg("Skip to the result"),
                   Tone::quiet)) {
            racing_to_result_ = !racing_to_result_;
            paused_ = false;
        }
    }
    if (paused_) {
        const Rect sign = column.cut_top(ui::button_height, ui::gap);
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
