#include "app/screens/menu_screen.hpp"

#include <fmt/core.h>

#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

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

/// Plays a game of bots until it is well under way, to stand behind the menu.
std::unique_ptr<LocalGame> game_under_way(scene::Stage& stage, const GameModule& game) {
    const Setup setup = default_setup(game.kind->options.presets().front(),
                                      std::vector<Controller>(usual_seats, Level::medium), backdrop_seed);
    std::unique_ptr<LocalGame> played = game.host(stage, start_session(*game.kind, setup));
    const Status& status = played->table->status();
    while (!status.over() && status.progress.turns < backdrop_turns) played->update(0, {.instant = true});
    return played;
}

Message names_of(const std::vector<SeatSetup>& seats) {
    std::vector<Message> names(seats.size());
    std::ranges::transform(seats, names.begin(), [](const SeatSetup& seat) { return verbatim(seat.name); });
    return listed(names);
}

}  // namespace

MenuScreen::MenuScreen(Context& context, std::span<const GameModule> games, MenuGames menu_games,
                       bool library_open)
    : context_(context), games_(games), menu_games_(std::move(menu_games)) {
    if (library_open) library_.emplace(context, menu_games_);
    show_behind(games.front());
    context.stage.camera().go_to({.yaw = -14, .pitch = 47, .zoom = 0.9F});
}

void MenuScreen::show(MenuGames menu_games) {
    menu_games_ = std::move(menu_games);
    if (library_) library_->show(menu_games_);
}

void MenuScreen::show_behind(const GameModule& game) {
    if (!backdrops_.contains(&game)) backdrops_[&game] = game_under_way(context_.stage, game);
    shown_ = &game;
}

Rect MenuScreen::free_area() const {
    Rect area = ui::screen(context_.kit);
    area.cut_left(column_left + column_width + 24);
    return area.inset(8, 0);
}

Next MenuScreen::run(float /*seconds*/) {
    ui::Kit& kit = context_.kit;
    const Rect screen = ui::screen(kit);
    ui::fade_right(kit, {0, 0, 640, screen.height}, ui::color::shade.faded(0.8F));

    const bool tight = screen.height < 700;
    const float spacing = tight ? ui::gap : 12;
    const float height = (tight ? 52 : 150 + ui::button_height + ui::gap) +
                         2 * (ui::button_height + spacing) +
                         (game_card_height + spacing) * static_cast<float>(games_.size());
    Rect column{column_left, (screen.height - height) / 2, column_width, height};
    std::optional<Rect> beside_title;
    if (tight) {
        Rect top = column.cut_top(44, ui::gap);
        beside_title = top.cut_right(134, ui::gap);
        ui::text(kit, top, msg_in("the program's name", "Parlor"), {Font::title});
    } else {
        ui::text(kit, column.cut_top(112), msg_in("the program's name", "Parlor"), {Font::display});
        ui::text(kit, column.cut_top(24, 14).inset(4, 0), msg("Board games, under the lamp."),
                 {Font::heading, ui::color::accent});
    }

    Rect first = column.cut_top(ui::button_height, spacing);
    Next next =
        can_continue() ? draw_continue(first.cut_left((column_width - ui::gap) / 2, ui::gap)) : Next{};
    if (ui::button(kit, "join", first, msg("Join a table"),
                   {.tip = msg("Play in a game that another Parlor or a server hosts.")}))
        open_join_dialog();
    for (const GameModule& game : games_)
        next = either(next, draw_game(column.cut_top(game_card_height, spacing), game));
    return draw_dialog(either(next, draw_foot(column, beside_title)));
}

Next MenuScreen::draw_foot(Rect column, std::optional<Rect> records_place) {
    ui::Kit& kit = context_.kit;
    Rect row = column.cut_top(ui::button_height, ui::gap);
    const Rect below = column.cut_top(ui::button_height);
    const Rect quit = records_place ? row.cut_right(76, ui::gap) : below.column(1, 2);
    const Rect settings = records_place ? row.cut_right(104, ui::gap) : below.column(0, 2);
    if (ui::button(kit, "library", records_place ? row : row.column(0, 2), msg("Saved games")))
        library_.emplace(context_, menu_games_);
    if (ui::button(kit, "records", records_place.value_or(row.column(1, 2)), msg("Records"),
                   {.tip = msg("Everyone's wins, rivals, accuracy and rating.")}))
        open_records({});
    const bool to_settings = ui::button(kit, "settings", settings, msg("Settings"));
    if (ui::button(kit, "quit", quit, msg("Quit"))) return go::Quit{};
    return to_settings ? Next{go::ToSettings{}} : Next{};
}

const KeptTable* MenuScreen::table_to_continue() const {
    if (menu_games_.continues_at_table) return nullptr;
    const std::vector<KeptTable>& tables = menu_games_.tables;
    const auto in_hand = std::ranges::find(tables, menu_games_.table_in_hand,
                                           [](const KeptTable& table) { return table.ticket.token; });
    if (in_hand != tables.end()) return &*in_hand;
    const auto latest = std::ranges::find_if(tables, &KeptTable::can_continue);
    if (latest == tables.end()) return nullptr;
    const KeptGame* game = game_to_continue(menu_games_.saved);
    const bool game_is_later = game != nullptr && game->changed > latest->changed_as_file() &&
                               std::ranges::count(game->summary->seats, human, &SeatSetup::controller) > 0;
    return game_is_later ? nullptr : &*latest;
}

Next MenuScreen::draw_continue(Rect row) {
    const KeptGame* kept = menu_games_.continues_at_table ? nullptr : game_to_continue(menu_games_.saved);
    Next next = go::Resume{};
    Message tip;
    if (const KeptTable* table = table_to_continue()) {
        next = go::ReturnTo{*table};
        tip = sentences({msg("{game}: {state}.", {{"game", name_of(*table)}, {"state", state_of(*table)}}),
                         table->players.empty()
                             ? Message{}
                             : msg("With {players}.", {{"players", names_of(table->players)}})});
    } else if (kept != nullptr) {
        next = go::Open{*kept, Purpose::play};
        tip =
            msg("{game} is in round {round}, with {players}.", {{"game", name_of(*kept)},
                                                                {"round", kept->summary->round},
                                                                {"players", names_of(kept->summary->seats)}});
    }
    return ui::button(context_.kit, "resume", row, msg("Continue"), {Tone::primary, {}, tip}) ? next : Next{};
}

Next MenuScreen::draw_dialog(const Next& from_menu) {
    Next next = from_menu;
    if (library_) next = library_->run();
    if (join_) next = join_->run();
    if (records_) next = records_->run();
    if (std::holds_alternative<go::Back>(next)) {
        library_.reset();
        join_.reset();
        records_.reset();
    }
    return next;
}

Next MenuScreen::draw_game(Rect card, const GameModule& game) {
    ui::Kit& kit = context_.kit;
    if (ui::hovering(kit, card)) show_behind(game);
    ui::panel(kit, card);
    if (shown_ == &game) ui::outline(kit, card, ui::color::accent.faded(0.5F), 12);
    card = card.inset(16, 14);
    Next next;
    Rect top = card.cut_top(42);
    if (ui::button(kit, fmt::format("help.{}", game.kind->id), top.cut_right(34).inset(0, 4), ui::icon::help,
                   {.tone = Tone::quiet, .tip = msg("How to play")})) {
        show_behind(game);
        next = go::Help{};
    }
    ui::text(kit, top, from_data(game.kind->title), {Font::title});
    Rect buttons = card.cut_bottom(ui::button_height, ui::gap);
    ui::paragraph(kit, card, game.kind->blurb, {Font::body, ui::color::muted});

    if (ui::button(kit, fmt::format("new.{}", game.kind->id), buttons.cut_left(126, ui::gap), msg("New game"),
                   {!can_continue() && shown_ == &game ? Tone::primary : Tone::plain})) {
        next = go::ToSetup{&game};
    }
    if (ui::button(kit, fmt::format("watch.{}", game.kind->id), buttons, msg("Watch four bots")))
        next = go::Watch{&game};
    return next;
}

}  // namespace parlor::app
