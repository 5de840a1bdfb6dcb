#include "app/play_screen.hpp"

#include <fmt/core.h>

#include <utility>

#include "app/players_dialog.hpp"
#include "app/results.hpp"

namespace parlor::app {
namespace {

using ui::Rect;
using ui::Tone;

constexpr float margin = 8;
constexpr float left_width = 232;
constexpr float right_width = 320;
constexpr float toolbar_height = 44;
constexpr float caption_room = 46;
constexpr int instant_steps_a_frame = 200;
constexpr std::array<scene::Pace, 4> paces{{{1}, {2}, {4}, {1, true}}};
constexpr scene::Viewpoint top_down{.pitch = 89};

}  // namespace

scene::HudAreas play_areas(Rect screen) {
    Rect rest = screen.inset(margin);
    const Rect left = rest.cut_left(left_width, margin);
    Rect right = rest.cut_right(right_width, margin);
    right.cut_top(toolbar_height, margin);
    return {left, rest, right};
}

Rect board_view(Rect screen, const scene::Table& table) {
    Rect view = play_areas(screen).board;
    view.cut_top(caption_room);
    view.cut_bottom(table.dock_height());
    return view;
}

PlayScreen::PlayScreen(Context& context, std::unique_ptr<scene::Table> table,
                       std::function<bool()> after_turn)
    : context_(context),
      table_(std::move(table)),
      after_turn_(std::move(after_turn)),
      turns_seen_(table_->session().progress().turns) {
    context.stage.camera().go_to({});
}

Rect PlayScreen::free_area() const {
    return board_view(context_.kit.screen(), *table_);
}

bool PlayScreen::waiting() const {
    return paused_ || stopped_ || dialog_ != Dialog::none || table_->waiting();
}

Next PlayScreen::run(float seconds) {
    ui::Kit& kit = context_.kit;
    if (!paused_ && !context_.held && dialog_ == Dialog::none) advance(seconds);
    if (table_->session().over() && !table_->animating() && !std::exchange(results_shown_, true))
        dialog_ = Dialog::results;

    scene::HudAreas areas = play_areas(kit.screen());
    context_.stage.camera().steer(kit.table_pointer());
    draw_toolbar({areas.right.x, margin, areas.right.width, toolbar_height});
    draw_footer(areas.right);
    table_->hud(kit, areas, paused_);

    // Keys that the game's own panels have left.
    if (kit.take_key(ui::Key::space)) table_->skip();
    if (kit.take_key(ui::Key::p)) paused_ = !paused_;
    if (kit.take_key(ui::Key::escape)) dialog_ = Dialog::menu;
    return draw_dialog();
}

scene::Pace PlayScreen::current_pace() const {
    return racing_to_result_ && !results_shown_ && table_->only_bots_left() ? paces.back() : context_.pace;
}

void PlayScreen::advance(float seconds) {
    const scene::Pace pace = current_pace();
    const Session& session = table_->session();
    // A person's move, made on the panels, may have ended a turn too.
    const auto may_go_on = [&] {
        if (std::exchange(turns_seen_, session.progress().turns) != session.progress().turns &&
            !after_turn_())
            stopped_ = true;
        return !stopped_;
    };
    for (int step = 0; step < (pace.instant ? instant_steps_a_frame : 1) && may_go_on(); ++step) {
        if (session.round() > stalemate_rounds && !session.over() && table_->only_bots_left())
            table_->adjourn();
        const Progress before = session.progress();
        table_->update(step == 0 ? seconds : 0, pace);
        if (table_->waiting() || session.progress() == before) break;
    }
    may_go_on();
}

void PlayScreen::draw_toolbar(Rect bar) {
    ui::Kit& kit = context_.kit;
    kit.panel(bar);
    bar = bar.inset(5);
    if (ui::button(kit, "menu", bar.cut_right(34, 3), ui::icon::menu, {.tip = "Menu (Esc)"}))
        dialog_ = Dialog::menu;

    scene::Camera& camera = context_.stage.camera();
    const bool at_home = camera.goal() == scene::Viewpoint{};
    if (ui::button(kit, "view", bar.cut_right(34, 5), ui::icon::eye,
                   {.tip = at_home ? "Look from above. You can also drag the table to orbit, right-drag to "
                                     "pan and scroll to zoom."
                                   : "Reset the view"})) {
        camera.go_to(at_home ? top_down : scene::Viewpoint{});
    }
    if (ui::button(kit, "pause", bar.cut_left(34, 3), paused_ ? ui::icon::play : ui::icon::pause,
                   {.tip = paused_ ? "Resume (P)" : "Pause (P)"}))
        paused_ = !paused_;
    if (ui::button(kit, "skip", bar.cut_left(34, 5), ui::icon::skip,
                   {.refusal = table_->animating() ? "" : "Nothing is moving.",
                    .tip = "Skip this animation (Space)"})) {
        table_->skip();
    }
    auto chosen = static_cast<int>(std::ranges::find(paces, current_pace()) - paces.begin());
    if (ui::segmented(kit, "speed", bar, {"1×", "2×", "4×", "Max"}, chosen)) {
        context_.pace = paces.at(chosen);
        racing_to_result_ = false;
    }
}

void PlayScreen::draw_footer(Rect& column) {
    ui::Kit& kit = context_.kit;
    const auto footer = [&](const char* id, const char* label, Tone tone) {
        const Rect bar = column.cut_bottom(ui::button_height + 12, margin);
        kit.panel(bar);
        return ui::button(kit, id, bar.inset(6), label, {tone});
    };
    if (results_shown_) {
        if (footer("results", "Final standings", Tone::primary)) dialog_ = Dialog::results;
    } else if (table_->only_bots_left() && !table_->session().over()) {
        if (footer("skip_to_result", racing_to_result_ ? "Stop skipping" : "Skip to the result",
                   Tone::plain)) {
            racing_to_result_ = !racing_to_result_;
            paused_ = false;
        }
    }
    if (paused_) {
        const Rect board = free_area();
        const Rect sign = Rect::around({board.centre().x, board.bottom() - 26}, 200, ui::button_height + 8);
        kit.panel(sign);
        if (ui::button(kit, "unpause", sign.inset(4), fmt::format("{}  Paused", ui::icon::play),
                       {Tone::primary}))
            paused_ = false;
    }
}

Next PlayScreen::draw_menu() {
    ui::Kit& kit = context_.kit;
    Rect inside = ui::dialog(kit, table_->session().kind().title, 380, 452);
    const auto item = [&](const char* id, const char* label, ui::ButtonStyle style) {
        return ui::button(kit, id, inside.cut_top(ui::button_height, ui::gap), label, style);
    };
    if (item("resume", "Back to the game", {Tone::primary}) || kit.take_key(ui::Key::escape))
        dialog_ = Dialog::none;
    const char* over = table_->session().over() ? "The game is over." : "";
    if (item("players", "Players", {.refusal = over, .tip = "Hand a seat to a bot, or take one over."}))
        dialog_ = Dialog::players;
    if (item("end_now", "End the game now", {.refusal = over})) dialog_ = Dialog::confirm_end;
    const bool leave =
        item("main_menu", "Main menu", {.tip = "This game waits for you there, until you start another."});
    const bool quit = item("quit", "Quit", {});

    inside.cut_top(12);
    audio::Volumes& volumes = context_.volumes;
    ui::slider(kit, "volume.cues", inside.cut_top(40), "Sounds", volumes.cues);
    ui::slider(kit, "volume.music", inside.cut_top(40), "Music", volumes.music);
    if (leave) {
        dialog_ = Dialog::none;
        return go::ToMenu{};
    }
    return quit ? Next{go::Quit{}} : Next{};
}

Next PlayScreen::draw_dialog() {
    if (dialog_ == Dialog::menu) return draw_menu();
    if (dialog_ == Dialog::players) {
        if (!run_players_dialog(context_, *table_)) dialog_ = Dialog::none;
    } else if (dialog_ == Dialog::confirm_end) {
        const std::optional<bool> answer = ui::confirm(
            context_.kit, {"End the game now?",
                           fmt::format("Everyone counts up, and {} wins.", table_->session().kind().leader),
                           "End the game"});
        if (answer) dialog_ = *answer ? Dialog::none : Dialog::menu;
        if (answer == true) {
            paused_ = false;
            table_->adjourn();
        }
    } else if (dialog_ == Dialog::results) {
        const std::optional<Next> next = draw_results(context_, table_->session());
        if (next) dialog_ = Dialog::none;
        return next.value_or(Next{});
    }
    return {};
}

}  // namespace parlor::app
