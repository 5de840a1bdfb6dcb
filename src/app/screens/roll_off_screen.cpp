#include "app/screens/roll_off_screen.hpp"

#include <fmt/ranges.h>

#include "app/screens/toolbar.hpp"
#include "scene/seat_look.hpp"
#include "ui/input.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;

constexpr float row_height = 56;
constexpr float hold_seconds = 0.4F;
constexpr float winner_seconds = 1.4F;

}  // namespace

RollOffScreen::RollOffScreen(Context& context, Plan plan)
    : context_(context),
      plan_(std::move(plan)),
      preview_(plan_.game->host(context.stage, start_session(*plan_.game->kind, plan_.setup))),
      roll_off_(static_cast<int>(plan_.setup.seats.size())) {
    context.stage.camera().go_to({});
    throw_next();
}

Rect RollOffScreen::free_area() const {
    return board_view(ui::screen(context_.kit), table());
}

void RollOffScreen::throw_next() {
    thrown_ = std::make_shared<dice::Throw>(
        dice::throw_dice(Random(plan_.setup.seed, Stream::roll_off, throws_++)));
}

void RollOffScreen::count_throw() {
    roll_off_.record(thrown_->roll.sum());
    time_ = 0;
    if (!roll_off_.winner()) throw_next();
}

Next RollOffScreen::run(float seconds) {
    ui::Kit& kit = context_.kit;
    time_ += seconds * context_.settings.pace.speed;
    if (!roll_off_.winner()) {
        preview_->table->tray().show(thrown_, time_);
        if (time_ >= thrown_->seconds() + hold_seconds) count_throw();
        if (roll_off_.winner()) context_.stage.play("turn");
    }

    const Rect column = play_areas(ui::screen(kit)).right;
    const Rect frame = Rect::around(column.centre(), column.width,
                                    164 + row_height * static_cast<float>(plan_.setup.seats.size()));
    ui::panel(kit, frame);
    Rect inside = frame.inset(16);
    ui::text(kit, inside.cut_top(40), "Who starts?", {Font::title});
    ui::text(
        kit, inside.cut_top(22, 12),
        roll_off_.winner()
            ? ui::fitted(kit, plan_.setup.seats.at(*roll_off_.winner()).name, 190, Font::strong).english() +
                  " goes first."
            : "The highest throw goes first.",
        {Font::strong, ui::color::accent});
    const bool skip =
        ui::button(kit, "skip", inside.cut_bottom(ui::button_height), "Skip", {ui::Tone::primary}) ||
        ui::take_key(kit, ui::Key::space) || context_.settings.pace.instant;
    draw_players(inside);

    while (skip && !roll_off_.winner()) count_throw();
    if (!roll_off_.winner() || !(skip || time_ >= winner_seconds)) return {};
    if (!context_.settings.pace.instant) ui::guard_question(kit);
    return go::Play{plan_.game, starting_with(plan_.setup, *roll_off_.winner())};
}

void RollOffScreen::draw_players(Rect area) const {
    ui::Kit& kit = context_.kit;
    for (int at = 0; at < static_cast<int>(plan_.setup.seats.size()); ++at) {
        Rect row = area.cut_top(row_height).inset(0, 6);
        const float opacity = roll_off_.contends(at) ? 1 : 0.4F;
        if (at == roll_off_.thrower()) ui::fill(kit, row.inset(-7, -5), ui::color::raised, 10);
        scene::draw_avatar(kit, context_.stage.assets(), row.cut_left(44, 10), plan_.setup.seats.at(at),
                           opacity);
        const std::string sums = fmt::format("{}", fmt::join(roll_off_.throws(at), ", "));
        ui::text(kit, row.cut_right(ui::text_width(kit, sums, Font::heading), ui::gap), sums,
                 {Font::heading, ui::color::accent.faded(opacity)});
        ui::text(kit, row, plan_.setup.seats.at(at).name, {Font::strong, ui::color::text.faded(opacity)});
    }
}

}  // namespace parlor::app
