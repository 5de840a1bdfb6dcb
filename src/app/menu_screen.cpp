#include "app/menu_screen.hpp"

#include <fmt/core.h>

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float column_left = 64;
constexpr float column_width = 330;
constexpr float game_card_height = 164;
constexpr int backdrop_turns = 48;
constexpr std::uint64_t backdrop_seed = 5;

/// A game of bots, well under way, to stand behind the menu.
std::unique_ptr<scene::Table> game_under_way(scene::Stage& stage, const scene::GameModule& game) {
    const Setup setup = default_setup(game.kind->options.presets().front(),
                                      std::vector(max_seats, Level::medium), backdrop_seed);
    std::unique_ptr<scene::Table> table = game.make_table(stage, start_session(*game.kind, setup));
    while (!table->session().over() && table->session().progress().turns < backdrop_turns)
        table->update(0, {.instant = true});
    return table;
}

}  // namespace

MenuScreen::MenuScreen(Context& context, std::span<const scene::GameModule> games, bool can_resume)
    : context_(context), games_(games), can_resume_(can_resume) {
    show_behind(games.front());
    context.stage.camera().go_to({.yaw = -14, .pitch = 47, .zoom = 0.9F});
}

void MenuScreen::show_behind(const scene::GameModule& game) {
    if (!backdrops_.contains(&game)) backdrops_[&game] = game_under_way(context_.stage, game);
    shown_ = &game;
}

Rect MenuScreen::free_area() const {
    Rect area = context_.kit.screen();
    area.cut_left(column_left + column_width + 24);
    return area.inset(8, 0);
}

Next MenuScreen::run(float /*seconds*/) {
    ui::Kit& kit = context_.kit;
    const Rect screen = kit.screen();
    kit.fade_right({0, 0, 640, screen.height}, ui::color::shade.faded(0.8F));

    const float row = ui::button_height + 12;
    const float height =
        166 + (can_resume_ ? 2 : 1) * row + (game_card_height + 12) * static_cast<float>(games_.size());
    Rect column{column_left, (screen.height - height) / 2 - 10, column_width, height};
    kit.text(column.cut_top(112), "Parlor", {Font::display});
    kit.text(column.cut_top(24, 30).inset(4, 0), "Board games, under the lamp.",
             {Font::heading, ui::color::accent});

    Next next;
    if (can_resume_ && ui::button(kit, "resume", column.cut_top(ui::button_height, 12), "Continue the game",
                                  {Tone::primary}))
        next = go::Resume{};
    for (const scene::GameModule& game : games_) {
        const Next chosen = draw_game(column.cut_top(game_card_height, 12), game);
        if (!std::holds_alternative<go::Nowhere>(chosen)) next = chosen;
    }
    if (ui::button(kit, "quit", column.cut_top(ui::button_height), "Quit")) next = go::Quit{};
    return next;
}

Next MenuScreen::draw_game(Rect card, const scene::GameModule& game) {
    ui::Kit& kit = context_.kit;
    if (kit.hovering(card)) show_behind(game);
    kit.panel(card);
    if (shown_ == &game) kit.outline(card, ui::color::accent.faded(0.5F), 12);
    card = card.inset(16, 14);
    kit.text(card.cut_top(42), game.kind->title, {Font::title});
    Rect buttons = card.cut_bottom(ui::button_height, ui::gap);
    kit.paragraph(card, game.kind->blurb, {Font::body, ui::color::muted});

    Next next;
    if (ui::button(kit, fmt::format("new.{}", game.kind->id), buttons.cut_left(126, ui::gap), "New game",
                   {!can_resume_ && shown_ == &game ? Tone::primary : Tone::plain})) {
        next = go::ToSetup{&game};
    }
    if (ui::button(kit, fmt::format("watch.{}", game.kind->id), buttons, "Watch four bots"))
        next = go::Watch{&game};
    return next;
}

}  // namespace parlor::app
