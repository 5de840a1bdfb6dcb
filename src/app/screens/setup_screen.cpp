#include "app/screens/setup_screen.hpp"

#include <fmt/core.h>

#include "app/screens/setup_seats.hpp"
#include "core/spelling.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"
#include "ui/focus.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float setup_margin = 16;
constexpr float players_width = 410;
constexpr float rules_width = 380;
constexpr float content_height = 688;
constexpr float start_bar_height = ui::button_height + 2 * ui::gap;
constexpr float token_room = 70;
constexpr float board_choice_height = 116;
constexpr float theme_choice_height = 76;

using Seats = std::vector<SeatSetup>;

void draw_option(ui::Kit& kit, Rect row, const OptionSpec& spec, int& value) {
    const std::string id = fmt::format("option.{}", spec.name);
    if (ui::hovering(kit, ui::focus(kit).empty() ? Rect{row.x, row.y, row.width - 156, row.height} : row))
        ui::tooltip(kit, spec.help);
    if (spec.is_toggle()) {
        bool on = value != 0;
        if (ui::toggle(kit, id, row, spec.label, on)) value = on ? 1 : 0;
        return;
    }
    const Message shown = value == 0 && !spec.zero.empty()   ? Message(spec.zero)
                          : spec.unit == OptionUnit::dollars ? dollars(value)
                                                             : number(value);
    ui::stepper(kit, id, row.cut_right(150, ui::gap).inset(0, 2), shown, value,
                {spec.lowest, spec.highest, spec.step});
    ui::text(kit, row, spec.label);
}

/// Draws all eight tokens on a stand before the board. Those that are taken have their seat's colour.
void draw_tokens(render::DrawList& list, scene::Stage& stage, const Seats& seats,
                 const scene::Extent& board) {
    constexpr float size = 1.75F;
    constexpr float depth = 5;
    // Under the board's face nothing takes shadows, which end short of the front row.
    constexpr float top = -0.02F;
    const float width = 2 * board.reach.x;
    const glm::vec2 middle = board.centre + glm::vec2{0, board.reach.x + 0.15F + depth / 2};
    const render::Model& slab = stage.assets().model("slab");
    const glm::vec3 foot = scene::above(middle, scene::table_height);
    slab.draw(list, scene::placed(foot, {width - 0.3F, top - foot.y, depth - 0.3F}), render::linear(0xE4D7BA),
              render::Layer::surface);
    slab.draw(list, scene::placed(foot, {width, top - 0.02F - foot.y, depth}), render::linear(0x9A7434),
              render::Layer::surface);

    for (int token = 0; token < static_cast<int>(token_names.size()); ++token) {
        const glm::vec2 offset{1.42F * (static_cast<float>(token) - 3.5F), token % 2 == 0 ? -0.5F : 1.25F};
        const glm::vec3 at = scene::above(middle + offset, top);
        const auto holder = std::ranges::find(seats, token, &SeatSetup::token);
        const glm::vec4 tint = holder != seats.end() ? scene::seat_tint(*holder) : render::linear(0x3C4450);
        scene::token_model(stage.assets(), token).draw(list, scene::placed(at, glm::vec3{size}), tint);
        stage.draw_contact_shadow(list, at, size / 2);
    }
}

Rect content_of(Rect screen) {
    return Rect::around(screen.centre(), screen.width, content_height).overlap(screen.inset(setup_margin));
}

/// Whether the players and the rules take turns on one panel, to leave room for the board.
bool has_pages(Rect screen) {
    return screen.width < 1200 || screen.height < 640;
}

}  // namespace

SetupScreen::SetupScreen(Context& context, NewGame& new_game) : context_(context), new_game_(new_game) {
    if (new_game.game->kind->themes != nullptr) themes_ = new_game.game->kind->themes();
    if (chosen_theme() == themes_.size()) new_game.setup.theme.clear();
    refresh_preview();
    context.stage.camera().go_to(preview_->table->showcase());
}

Rect SetupScreen::free_area() const {
    const Rect screen = ui::screen(context_.kit);
    Rect area = content_of(screen);
    area.cut_left(players_width);
    if (has_pages(screen)) {
        area.cut_bottom(start_bar_height + (new_game_.game->kind->shuffled_board ? 0 : token_room), ui::gap);
    } else {
        area.cut_right(rules_width);
    }
    if (new_game_.game->kind->shuffled_board) area.cut_bottom(board_choice_height);
    if (!themes_.empty()) area.cut_top(theme_choice_height);
    return area;
}

void SetupScreen::draw(render::DrawList& list) const {
    preview_->table->draw(list);
    // A shuffled board needs all the room to itself.
    if (!new_game_.game->kind->shuffled_board)
        draw_tokens(list, context_.stage, new_game_.setup.seats, preview_->table->extent());
}

Next SetupScreen::run(float /*seconds*/) {
    ui::Kit& kit = context_.kit;
    Rect content = content_of(ui::screen(kit));
    auto [buttons, help_button] = has_pages(ui::screen(kit)) ? draw_pages(content) : draw_columns(content);
    const bool help = ui::button(kit, "help", help_button, ui::icon::help,
                                 {.tone = Tone::quiet, .tip = msg("How to play by these rules (F1)")});
    if (const auto& board = new_game_.game->kind->shuffled_board)
        draw_board_choice(
            Rect::around(content.cut_bottom(board_choice_height).centre(), 340, board_choice_height), *board);
    if (!themes_.empty()) draw_theme_choice(content.inset(setup_margin, 0));
    refresh_preview();

    const bool back = ui::button(kit, "back", buttons.cut_left(96, ui::gap), msg("Back")) ||
                      ui::take_key(kit, ui::Key::escape);
    if (ui::button(kit, "start", buttons, msg("Start the game"), {Tone::primary, refusal()}))
        return go::Begin{new_game_};
    if (help) return go::Help{};
    return back ? Next{go::ToMenu{}} : Next{};
}

SetupScreen::ButtonPlaces SetupScreen::draw_columns(Rect& content) {
    ui::Kit& kit = context_.kit;
    Rect players = content.cut_left(players_width);
    ui::panel(kit, players);
    const Rect head = players.cut_top(48).inset(16, 0);
    ui::text(kit, head, msg("Players"), {Font::heading});
    ui::text(kit, head, msg("Play passes down this list"), {Font::caption, ui::color::muted, Align::right});
    run_seat_list(context_, players, new_game_);

    Rect rules = content.cut_right(rules_width);
    ui::panel(kit, rules);
    rules = rules.inset(16);
    const Rect buttons = rules.cut_bottom(ui::button_height, ui::gap);
    Rect title = rules.cut_top(40, ui::gap);
    const Rect help = title.cut_right(34, 6).inset(0, 3);
    ui::text(kit, title, from_data(table().status().title), {Font::title});
    draw_rules(rules);
    return {buttons, help};
}

SetupScreen::ButtonPlaces SetupScreen::draw_pages(Rect& content) {
    ui::Kit& kit = context_.kit;
    Rect page = content.cut_left(players_width);
    ui::panel(kit, page);
    ui::segmented(kit, "page", page.cut_top(48).inset(14, 6), {msg("Players"), msg("Rules")}, page_);
    if (page_ == 0) {
        run_seat_list(context_, page, new_game_);
    } else {
        draw_rules(page.inset(16, ui::gap));
    }
    Rect bar =
        Rect::around(content.cut_bottom(start_bar_height, ui::gap).centre(), rules_width, start_bar_height);
    ui::panel(kit, bar);
    bar = bar.inset(ui::gap);
    const Rect help = bar.cut_right(ui::button_height, ui::gap);
    return {bar, help};
}

void SetupScreen::draw_rules(Rect area) {
    ui::Kit& kit = context_.kit;
    const OptionBook& book = new_game_.game->kind->options;
    Setup& setup = new_game_.setup;
    ui::text(kit, area.cut_top(22), msg("Who starts"), {Font::label, ui::color::accent});
    draw_starter(area.cut_top(36, 4));
    const Rect dice = area.cut_top(32, 4);
    if (ui::hovering(kit, dice))
        ui::tooltip(kit, msg("People throw their own dice, and enter what they show."));
    ui::toggle(kit, "real_dice", dice, msg("Real dice"), setup.real_dice);

    ui::text(kit, area.cut_top(22), msg("Rules"), {Font::label, ui::color::accent});
    const std::vector<Preset>& presets = book.presets();
    std::vector<Message> labels(presets.size());
    std::ranges::transform(presets, labels.begin(), &Preset::label);
    auto chosen = static_cast<int>(&book.preset(setup.preset) - presets.data());
    const bool switched = ui::segmented(kit, "preset", area.cut_top(36, 6), labels, chosen);
    Preset preset = presets.at(chosen);
    // The choice of board has a panel of its own, and no preset changes it.
    std::vector<OptionSpec> specs = book.specs();
    std::erase_if(specs, [](const OptionSpec& spec) { return spec.is_id(); });
    if (const auto& board = new_game_.game->kind->shuffled_board) {
        preset.options.find(board->fixed_option)->second = setup.options.find(board->fixed_option)->second;
        std::erase_if(specs, [&](const OptionSpec& spec) { return spec.name == board->fixed_option; });
    }
    if (switched) {
        setup.preset = preset.name;
        setup.options = preset.options;
    }
    ui::paragraph(kit, area.cut_top(36, 2),
                  setup.options == preset.options
                      ? preset.help
                      : msg("{preset} rules, with your changes.", {{"preset", preset.label}}),
                  {Font::caption, ui::color::muted});

    constexpr float row_height = 35;
    ui::scroll(kit, "options", area, row_height * static_cast<float>(specs.size()), false, [&](Rect list) {
        for (const OptionSpec& spec : specs)
            draw_option(kit, list.cut_top(row_height), spec,
                        std::get<int>(setup.options.find(spec.name)->second));
    });
}

void SetupScreen::draw_board_choice(Rect panel, const ShuffledBoard& board) {
    ui::Kit& kit = context_.kit;
    const OptionSpec& spec =
        *std::ranges::find(new_game_.game->kind->options.specs(), board.fixed_option, &OptionSpec::name);
    int& fixed = std::get<int>(new_game_.setup.options.find(spec.name)->second);
    ui::panel(kit, panel);
    panel = panel.inset(16, ui::padding);
    if (ui::button(kit, "shuffle", panel.cut_top(ui::button_height, ui::gap),
                   ui::with_icon(ui::icon::shuffle, msg("Shuffle")))) {
        fixed = 0;
        new_game_.setup.seed = seed_from(Random(new_game_.setup.seed));
        context_.stage.play("shuffle");
    }
    draw_option(kit, panel, spec, fixed);
}

std::size_t SetupScreen::chosen_theme() const {
    if (new_game_.setup.theme.empty()) return 0;
    return static_cast<std::size_t>(std::ranges::find(themes_, new_game_.setup.theme, &ThemeChoice::id) -
                                    themes_.begin());
}

void SetupScreen::draw_theme_choice(Rect column) {
    ui::Kit& kit = context_.kit;
    const std::size_t chosen = chosen_theme();
    const ThemeChoice& theme = themes_.at(chosen);
    const float width = std::min(column.width, 440.0F);
    const Message problem = theme.problem.empty()
                                ? Message{}
                                : msg("This theme cannot be used: {cause}.", {{"cause", theme.problem}});
    const float problem_height = ui::paragraph_height(kit, problem, width - 32, Font::caption);
    Rect panel{column.centre().x - width / 2, column.y, width,
               theme_choice_height + (problem.empty() ? 0 : problem_height + ui::gap)};
    ui::panel(kit, panel);
    panel = panel.inset(16);
    Rect row = panel.cut_top(ui::button_height, ui::gap);
    if (!problem.empty()) ui::paragraph(kit, panel, problem, {Font::caption, ui::color::loss});

    const std::size_t count = themes_.size();
    if (ui::button(kit, "theme.less", row.cut_left(ui::button_height, ui::gap), ui::icon::previous))
        new_game_.setup.theme = themes_.at((chosen + count - 1) % count).id;
    if (ui::button(kit, "theme.more", row.cut_right(ui::button_height, ui::gap), ui::icon::next))
        new_game_.setup.theme = themes_.at((chosen + 1) % count).id;
    ui::text(kit, row.cut_top(18),
             msg("Theme {number} of {total}",
                 {{"number", static_cast<int>(chosen) + 1}, {"total", std::ssize(themes_)}}),
             {Font::label, ui::color::accent, Align::centre});
    const Message title = from_data(theme.title);
    ui::text(kit, row, theme.shares_title ? msg("{title} (your own)", {{"title", title}}) : title,
             {Font::heading, ui::color::text, Align::centre});
}

void SetupScreen::draw_starter(Rect row) {
    std::vector<Message> labels{msg("Roll-off")};
    for (const SeatSetup& seat : new_game_.setup.seats) labels.push_back(verbatim(seat.name));
    int chosen = new_game_.starter ? *new_game_.starter + 1 : 0;
    if (ui::segmented(context_.kit, "starter", row, labels, chosen))
        new_game_.starter = chosen == 0 ? std::nullopt : std::optional(chosen - 1);
}

void SetupScreen::refresh_preview() {
    if (previewed_ == new_game_.setup) return;
    previewed_ = new_game_.setup;
    const GameKind& kind = *new_game_.game->kind;
    Setup shown = previewed_;
    if (!themes_.empty() && !themes_.at(chosen_theme()).problem.empty()) shown.theme.clear();
    std::unique_ptr<Session> session;
    try {
        session = start_session(kind, shown);
        rules_fault_ = {};
    } catch (const Error& error) {
        rules_fault_ = msg("These rules cannot be played: {cause}.", {{"cause", error.message()}});
        shown.options = kind.options.presets().front().options;
        session = start_session(kind, shown);
    }
    preview_ = new_game_.game->host(context_.stage, std::move(session));
}

Message SetupScreen::refusal() const {
    if (Message typed = ui::number_refusal(context_.kit); !typed.empty()) return typed;
    const Seats& seats = new_game_.setup.seats;
    for (const SeatSetup& seat : seats) {
        if (trimmed(seat.name).empty()) return msg("Every player needs a name.");
        if (!ui::can_draw(context_.kit, seat.name))
            return msg("No font on this computer has some of the letters in {name}.", {{"name", seat.name}});
        if (std::ranges::count(seats, seat.name, &SeatSetup::name) > 1)
            return msg("Two players are called {name}.", {{"name", seat.name}});
    }
    if (rules_fault_.empty() && new_game_.setup.real_dice && table().status().deals_rolls)
        return msg("Real dice cannot be balanced. Turn one of the two off.");
    if (!themes_.empty() && !themes_.at(chosen_theme()).problem.empty())
        return msg("This theme cannot be used. Fix it, or choose another.");
    return rules_fault_;
}

}  // namespace parlor::app
