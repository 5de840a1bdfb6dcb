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

constexpr float tallest_contender = 56;
constexpr float hold_seconds = 0.4F;
constexpr float winner_seconds = 1.4F;

}  // namespace

RollOffScreen::RollOffScreen(Context& context, NewGame new_game)
    : context_(context),
      new_game_(std::move(new_game)),
      preview_(new_game_.game->host(context.stage, start_session(*new_game_.game->kind, new_game_.setup))),
      roll_off_(static_cast<int>(new_game_.setup.seats.size())) {
    context.stage.camera().go_to(table().extent().home());
    throw_next();
}

Rect RollOffScreen::free_area() const {
    return board_view(context_, table());
}

void RollOffScreen::throw_next() {
    thrown_ = std::make_shared<dice::Throw>(
        dice::throw_dice(Random(new_game_.setup.seed, Stream::roll_off, throws_++), 2));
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
    const Rect frame = Rect::around(
        column.centre(), column.width,
        std::min(164 + tallest_contender * static_cast<float>(new_game_.setup.seats.size()), column.height));
    ui::panel(kit, frame);
    Rect inside = frame.inset(16);
    ui::text(kit, inside.cut_top(40), msg("Who starts?"), {Font::title});
    ui::text(
        kit, inside.cut_top(22, 12),
        roll_off_.winner()
            ? msg("{player} goes first.",
                  {{"player", ui::fitted(kit, verbatim(new_game_.setup.seats.at(*roll_off_.winner()).name),
                                         190, Font::strong)}})
            : msg("The highest throw goes first."),
        {Font::strong, ui::color::accent});
    const bool skip =
        ui::button(kit, "skip", inside.cut_bottom(ui::button_height, 4), msg("Skip"), {ui::Tone::primary}) ||
        ui::take_key(kit, ui::Key::space) || context_.settings.pace.instant;
    draw_players(inside);

    while (skip && !roll_off_.winner()) count_throw();
    if (!roll_off_.winner() || !(skip || time_ >= winner_seconds)) return {};
    if (!context_.settings.pace.instant) ui::guard_question(kit);
    return go::Play{new_game_.game, starting_with(new_game_.setup, *roll_off_.winner())};
}

void RollOffScreen::draw_players(Rect area) const {
    ui::Kit& kit = context_.kit;
    const auto count = static_cast<int>(new_game_.setup.seats.size());
    const float height = std::min(area.height / static_cast<float>(count), tallest_contender);
    for (int at = 0; at < count; ++at) {
        Rect row = area.cut_top(height).inset(0, 6);
        const float opacity = roll_off_.contends(at) ? 1 : 0.4F;
        if (at == roll_off_.thrower()) ui::fill(kit, row.inset(-7, -5), ui::color::raised, 10);
        scene::draw_avatar(kit, context_.stage.assets(), row.cut_left(row.height, 10),
                           new_game_.setup.seats.at(at), opacity);
        const Message sums = verbatim(fmt::to_string(fmt::join(roll_off_.throws(at), ", ")));
        ui::text(kit, row.cut_right(ui::text_width(kit, sums, Font::heading), ui::gap), sums,
                 {Font::heading, ui::color::accent.faded(opacity)});
        ui::text(kit, row, verbatim(new_game_.setup.seats.at(at).name),
                 {Font::strong, ui::color::text.faded(opacity)});
    }
}

}  // namespace parlor::app
