#include "app/setup/setup_screen.hpp"

#include "app/setup/rules_panel.hpp"
#include "core/spelling.hpp"

namespace parlor::app {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float setup_margin = 16;
constexpr float players_width = 410;
constexpr float rules_width = 380;
constexpr float content_height = 800;
constexpr float start_bar_height = ui::button_height + 2 * ui::gap;
constexpr float token_room = 70;

Rect content_of(Rect screen) {
    return Rect::around(screen.centre(), screen.width, content_height).overlap(screen.inset(setup_margin));
}

/// Whether the players and the rules take turns on one panel, to leave room for the board.
bool has_pages(Rect screen) {
    return screen.width < 1200 || screen.height < 640;
}

}  // namespace

SetupScreen::SetupScreen(Context& context, NewGame& new_game, std::optional<RuleSetFile> rule_sets,
                         int length_games)
    : context_(context),
      new_game_(new_game),
      seats_(context, new_game),
      saved_rules_(context.kit, *new_game.game->kind, new_game.setup, std::move(rule_sets)),
      board_(context, *new_game.game->kind, new_game.setup),
      preview_(context.stage, *new_game.game) {
    if (length_games > 0) length_.emplace(*new_game.game->kind, length_games);
    preview_.show(board_.showable());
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
    return board_.room_in(area);
}

Next SetupScreen::run(float /*seconds*/) {
    ui::Kit& kit = context_.kit;
    if (length_) length_->follow(kit, new_game_.setup, rules_fault());
    const Setup before = new_game_.setup;
    Rect content = content_of(ui::screen(kit));
    auto [buttons, help_button] = has_pages(ui::screen(kit)) ? draw_pages(content) : draw_columns(content);
    const bool help = ui::button(kit, "help", help_button, ui::icon::help,
                                 {.tone = Tone::quiet, .tip = msg("How to play by these rules (F1)")});
    const Next from_board = board_.run(content.inset(ui::gap, 0), preview_.fault());
    preview_.show(board_.showable());

    const bool back = ui::button(kit, "back", buttons.cut_left(96, ui::gap), msg("Back")) ||
                      ui::take_key(kit, ui::Key::escape);
    const bool start = ui::button(kit, "start", buttons,
                                  new_game_.remote.empty() ? msg("Start the game") : msg("Open the table"),
                                  {Tone::primary, refusal()});
    seats_.run_dialog();
    saved_rules_.run_dialog();
    if (new_game_.setup != before) {
        preview_.show(board_.showable());
        ui::keep_drawing(kit);
    }
    if (start) return go::Begin{new_game_};
    if (help) return go::Help{};
    return back ? Next{go::ToMenu{}} : from_board;
}

SetupScreen::ButtonPlaces SetupScreen::draw_columns(Rect& content) {
    ui::Kit& kit = context_.kit;
    Rect players = content.cut_left(players_width);
    ui::panel(kit, players);
    const Rect head = players.cut_top(48).inset(16, 0);
    ui::text(kit, head, msg("Players"), {Font::heading});
    ui::text(kit, head, msg("Play passes down this list"), {Font::caption, ui::color::muted, Align::right});
    seats_.run(players);

    Rect rules = content.cut_right(rules_width);
    ui::panel(kit, rules);
    rules = rules.inset(16, ui::padding);
    const Rect buttons = rules.cut_bottom(ui::button_height, ui::gap);
    Rect title = rules.cut_top(40, 4);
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
        seats_.run(page);
    } else {
        page.cut_bottom(ui::padding);
        draw_rules(page.inset(16, 0));
    }
    Rect bar =
        Rect::around(content.cut_bottom(start_bar_height, ui::gap).centre(), rules_width, start_bar_height);
    ui::panel(kit, bar);
    bar = bar.inset(ui::gap);
    const Rect help = bar.cut_right(ui::button_height, ui::gap);
    return {bar, help};
}

void SetupScreen::draw_rules(Rect area) {
    const Rect card = length_ ? area.cut_bottom(LengthCard::height, ui::gap) : Rect{};
    run_rules_panel(context_.kit, area, *new_game_.game->kind, new_game_.setup, saved_rules_);
    if (length_) length_->run(context_.kit, card, new_game_.setup);
}

Message SetupScreen::rules_fault() const {
    const Message fault = board_.refusal();
    return fault.empty() ? preview_.fault() : fault;
}

Message SetupScreen::refusal_of_server() const try {
    const std::string& address = context_.settings.server_address;
    if (trimmed(address).empty()) return msg("Type the server's address.");
    net::read_address(address);
    return board_.refusal_of_server();
} catch (const Error& error) {
    return error.message();
}

Message SetupScreen::refusal() const {
    for (const Message& cause : {ui::number_refusal(context_.kit), seats_.refusal(), rules_fault()}) {
        if (!cause.empty()) return cause;
    }
    if (!new_game_.remote.empty()) return context_.settings.use_server ? refusal_of_server() : Message{};
    if (new_game_.setup.real_dice && table().status().deals_rolls)
        return msg("Real dice cannot be balanced. Turn one of the two off.");
    return {};
}

}  // namespace parlor::app
