#include "app/screens/table_screen.hpp"

#include <utility>

#include "app/screens/toolbar.hpp"

namespace parlor::app {
namespace {

using ui::Rect;
using ui::Tone;

constexpr int tools_without_chat = 7;
constexpr float speed_label_width = 84;

}  // namespace

TableScreen::TableScreen(Context& context, scene::Table& table) : context_(context), table_(table) {
    context.stage.camera().go_to(table_.extent().home());
}

Rect TableScreen::free_area() const {
    return board_view(context_, table_);
}

void TableScreen::advance_by(const std::function<void()>& move_on, bool instant) {
    const bool was_moving = !table_.waiting() && table_.asked() == Seat::none && !instant;
    const bool was_unasked = table_.asked() == Seat::none;
    move_on();
    // A question may come while the last cards are still in flight, or from another screen with no warning.
    const bool asked_from_afar = was_unasked && table_.status().seating.online && !instant;
    if ((was_moving && table_.waiting()) || ((was_moving || asked_from_afar) && table_.asked() != Seat::none))
        ui::guard_question(context_.kit);
    if (table_.status().over() && !table_.animating() && !std::exchange(results_shown_, true))
        showing_results_ = true;
}

void TableScreen::lay_out(bool halted) {
    ui::Kit& kit = context_.kit;
    scene::HudAreas areas = play_areas(ui::screen(kit));
    draw_toolbar(toolbar_area(ui::screen(kit)));
    if (results_shown_ && footer_button(areas.right, "results", msg("Final standings"), Tone::primary))
        showing_results_ = true;
    draw_signs(areas);
    choosing_speeds_ = choosing_speeds_ && refusal_to_set_pace().empty();
    if (choosing_speeds_) draw_speeds(areas.right);
    areas.draw_shared = [this](Rect room) { draw_side(room); };
    table_.hud(kit, areas, halted);
    context_.stage.camera().steer(ui::table_pointer(kit));
    read_keys();
}

/// These count only if the game's own panels have not taken them.
void TableScreen::read_keys() {
    ui::Kit& kit = context_.kit;
    if (ui::take_key(kit, ui::Key::space) && table_.animating()) {
        table_.skip();
        if (table_.waiting()) ui::guard_question(kit);
    }
    if (ui::take_key(kit, ui::Key::p) && refusal_to_set_pace().empty()) set_paused(!paused());
    if (!ui::take_key(kit, ui::Key::escape)) return;
    if (choosing_speeds_) {
        choosing_speeds_ = false;
    } else if (side_.drawer() != SideColumn::Drawer::none) {
        side_.close();
    } else {
        open_menu();
    }
}

void TableScreen::draw_toolbar(Rect bar) {
    ui::Kit& kit = context_.kit;
    ui::panel(kit, bar);
    const bool has_chat = table_.status().seating.online;
    auto tool = [&, at = 0]() mutable {
        return bar.inset(toolbar_margin).column(at++, tools_without_chat + (has_chat ? 1 : 0), tool_gap);
    };
    draw_undo(tool());
    if (ui::button(kit, "pause", tool(), paused() ? ui::icon::play : ui::icon::pause,
                   {Tone::quiet, refusal_to_set_pace(), paused() ? msg("Resume (P)") : msg("Pause (P)")}))
        set_paused(!paused());
    if (ui::button(kit, "skip", tool(), ui::icon::skip,
                   {.tone = Tone::quiet,
                    .refusal = table_.animating() ? Message{} : msg("Nothing is moving."),
                    .tip = msg("Skip this animation (Space)")})) {
        table_.skip();
    }
    if (ui::button(kit, "speeds", tool(), speed_label(),
                   {choosing_speeds_ ? Tone::plain : Tone::quiet, refusal_to_set_pace(), msg("Speed")}))
        choosing_speeds_ = !choosing_speeds_;
    run_view_button(context_, tool(), table().extent().home());
    side_.run_button(kit, tool());
    if (has_chat) side_.run_chat_button(kit, tool());
    if (ui::button(kit, "menu", tool(), ui::icon::menu, {.tone = Tone::quiet, .tip = msg("Menu (Esc)")}))
        open_menu();
}

void TableScreen::draw_undo(Rect rect) {
    ui::Kit& kit = context_.kit;
    if (const Message refusal = refusal_to_undo(); !refusal.empty()) {
        ui::button(kit, "undo", rect, ui::icon::undo, {.tone = Tone::quiet, .refusal = refusal});
        return;
    }
    const Status& status = table_.status();
    const Message tip =
        msg("Take back {player}'s last action (Z)", {{"player", status.seating[status.undoer].name}});
    if (ui::button(kit, "undo", rect, ui::icon::undo, {.tone = Tone::quiet, .tip = tip}) ||
        ui::take_key(kit, ui::Key::z))
        undo();
}

void TableScreen::draw_side(Rect room) {
    tips_and_recap_.run_tip(context_, table_, table_.status(), room);
    if (side_.drawer() == SideColumn::Drawer::log ||
        !tips_and_recap_.run_recap(context_.kit, table_, table_.status().seating, room))
        side_.draw(context_.kit, table_, room);
}

bool TableScreen::footer_button(Rect& column, std::string_view id, const Message& label, Tone tone) {
    const Rect bar = column.cut_bottom(ui::button_height, ui::gap);
    ui::panel(context_.kit, bar);
    return ui::button(context_.kit, id, bar.inset(toolbar_margin), label, {tone});
}

Rect TableScreen::speed_panel(Rect& column, int rows) {
    const float height = static_cast<float>(rows) * (ui::small_height + toolbar_margin) + toolbar_margin;
    const Rect panel = column.cut_top(height, ui::gap);
    ui::panel(context_.kit, panel);
    return panel.inset(toolbar_margin);
}

Rect TableScreen::speed_row(Rect& panel, const Message& label) {
    Rect rest = panel.cut_top(ui::small_height, toolbar_margin);
    ui::text(context_.kit, rest.cut_left(speed_label_width).inset(ui::gap, 0), label, {ui::Font::label});
    return rest;
}

}  // namespace parlor::app
