#include "app/dialogs/library_dialog.hpp"

#include <fmt/core.h>

#include "app/dates.hpp"
#include "app/dialogs/name_dialog.hpp"
#include "app/online/icons.hpp"
#include "scene/seat_look.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;

constexpr float saved_game_height = 116;

/// These index the dialog's tabs.
constexpr int unfinished_tab = 0;
constexpr int named_tab = 1;
constexpr int finished_tab = 2;
constexpr int online_tab = 3;

bool is_finished(const KeptGame& game) {
    return game.summary && game.summary->finished();
}

int tab_of(const KeptGame& game) {
    if (!game.autosave) return named_tab;
    return is_finished(game) ? finished_tab : unfinished_tab;
}

Message empty_tab_text(int tab) {
    if (tab == named_tab)
        return msg("Choose Save as in a game's menu to keep that moment here, under a name.");
    if (tab == finished_tab) return msg("Finished games are kept here, to replay and review.");
    return msg("Every game is saved as you play, and waits here until it is finished.");
}

Message state_of(const Summary& summary) {
    if (!summary.finished()) return msg("Round {round}", {{"round", summary.round}});
    return msg("{player} won in round {round}",
               {{"player", summary.seats.at(index(summary.winner)).name}, {"round", summary.round}});
}

/// The title is left out where it serves as the game's name.
Message details_of(const KeptGame& game, const Summary& summary) {
    if (game.name.empty())
        return msg("{state} · {date}", {{"state", state_of(summary)}, {"date", date_of(game.changed)}});
    return msg(
        "{game} · {state} · {date}",
        {{"game", from_data(summary.title)}, {"state", state_of(summary)}, {"date", date_of(game.changed)}});
}

/// More than four take two lines.
void draw_players(ui::Kit& kit, Rect area, const std::vector<SeatSetup>& seats) {
    if (seats.empty()) return;
    const auto count = static_cast<int>(seats.size());
    const int lines = count > usual_seats ? 2 : 1;
    const int across = (count + lines - 1) / lines;
    const Font font = lines > 1 ? Font::caption : Font::body;
    const float widest = area.width / static_cast<float>(across) - 30;
    const float height = area.height / static_cast<float>(lines);
    Rect row;
    for (int at = 0; at < count; ++at) {
        const SeatSetup& seat = seats[at];
        if (at % across == 0) row = area.cut_top(height);
        scene::draw_symbol(kit, row.cut_left(12, 6).centre(), 6, seat);
        const Message name = ui::fitted(kit, verbatim(seat.name), widest, font);
        ui::text(kit, row.cut_left(lines > 1 ? widest + 1 : ui::text_width(kit, name, font) + 1, 11), name,
                 {font});
    }
}

}  // namespace

Message name_of(const KeptGame& game) {
    if (game.name.ends_with(other_copy_suffix))
        return msg("{name} (other copy)",
                   {{"name", game.name.substr(0, game.name.size() - other_copy_suffix.size())}});
    if (!game.name.empty()) return verbatim(game.name);
    return game.summary ? from_data(game.summary->title) : msg("A game that cannot be read");
}

Message name_of(const KeptTable& table) {
    return table.title.empty() ? msg("An online table") : from_data(table.title);
}

Message state_of(const KeptTable& table) {
    const Message place = table.hosted
                              ? msg("Hosted here")
                              : msg("At {address}", {{"address", net::short_form_of(table.address)}});
    const Arguments where{{"place", place}};
    if (table.turned_away) return msg("{place}, but you were turned away last time", where);
    if (table.phase == online::Phase::lobby) return msg("{place}, in the lobby", where);
    return table.phase == online::Phase::over ? msg("{place}, open for a rematch", where)
                                              : msg("{place}, in play", where);
}

ui::Question question_before_forgetting(bool closes) {
    if (closes) {
        return {msg("Close this table?"),
                msg("It will be gone for good, for your guests too. Finished games stay in the library."),
                msg("Close it")};
    }
    return {msg("Leave this table for good?"),
            msg("You give up your place there. Finished games stay in the library."), msg("Leave")};
}

LibraryDialog::LibraryDialog(Context& context, const MenuGames& games)
    : context_(context), games_(games.saved), tables_(games.tables), pictures_(context.stage.assets()) {
    if (!games_.empty()) tab_ = tab_of(games_.front());
    const auto latest = std::ranges::find_if(tables_, &KeptTable::can_continue);
    if (latest != tables_.end() && (games_.empty() || latest->changed_as_file() > games_.front().changed))
        tab_ = online_tab;
}

void LibraryDialog::show(const MenuGames& games) {
    games_ = games.saved;
    tables_ = games.tables;
    if (tab_ == online_tab && tables_.empty()) tab_ = unfinished_tab;
}

std::int64_t LibraryDialog::count_in(int tab) const {
    return tab == online_tab ? std::ssize(tables_) : std::ranges::count(games_, tab, tab_of);
}

Next LibraryDialog::draw_list(Rect area) {
    ui::Kit& kit = context_.kit;
    Next next;
    const auto count = static_cast<float>(count_in(tab_));
    if (count == 0)
        ui::text(kit, area, empty_tab_text(tab_), {Font::body, ui::color::muted, ui::Align::centre});
    ui::scroll(kit, fmt::format("games.{}", tab_), area, count * (saved_game_height + ui::gap) - ui::gap,
               false, [&](Rect list) {
                   int place = 0;
                   const auto add = [&](const auto& entry) {
                       const Rect row = list.cut_top(saved_game_height, ui::gap);
                       if (row.bottom() > area.y && row.y < area.bottom())
                           next = either(next, draw_row(row, entry, place));
                       ++place;
                   };
                   if (tab_ == online_tab) std::ranges::for_each(tables_, add);
                   for (const KeptGame& game : games_) {
                       if (tab_of(game) == tab_) add(game);
                   }
               });
    return next;
}

Next LibraryDialog::run() {
    ui::Kit& kit = context_.kit;
    Rect inside = ui::dialog(kit, msg("Saved games"), 940, 680);
    std::vector labels{msg("Unfinished ({games})", {{"games", count_in(unfinished_tab)}}),
                       msg("Named saves ({games})", {{"games", count_in(named_tab)}}),
                       msg("Finished ({games})", {{"games", count_in(finished_tab)}})};
    if (!tables_.empty()) labels.push_back(msg("Online tables ({games})", {{"games", count_in(online_tab)}}));
    ui::segmented(kit, "shelf", inside.cut_top(40, 12), labels, tab_);
    const Rect close =
        Rect::around(inside.cut_bottom(ui::button_height, 12).centre(), 200, ui::button_height);
    Next next = draw_list(inside);
    pictures_.end_frame();
    if (ui::button(kit, "close", close, msg("Close")) || ui::take_key(kit, ui::Key::escape))
        next = go::Back{};
    return either(next, ask());
}

Next LibraryDialog::draw_row(Rect row, const KeptGame& game, int place) {
    ui::Kit& kit = context_.kit;
    ui::fill(kit, row, ui::color::well, 10);
    row = row.inset(8);
    const Rect frame = row.cut_left(row.height * 1.5F, 16);
    ui::fill(kit, frame, ui::color::panel, 4);
    if (const auto picture = pictures_.show(picture_in(game.folder))) ui::picture(kit, frame, *picture);

    Next next;
    Rect buttons = row.cut_right(232, 12).inset(4, 7);
    const auto id = [&](const char* verb) { return fmt::format("game.{}.{}", place, verb); };
    const Rect top = buttons.cut_top(ui::button_height, ui::gap);
    if (ui::button(kit, id("open"), top, is_finished(game) ? msg("Review") : msg("Resume")))
        next = go::Open{game, is_finished(game) ? Purpose::review : Purpose::play};
    if (ui::button(kit, id("delete"), buttons.cut_right(44, ui::gap), ui::icon::trash,
                   {.tip = msg("Delete")}))
        deleting_ = game;
    if (ui::button(kit, id("rename"), buttons.cut_right(44, ui::gap), ui::icon::pencil,
                   {.tip = msg("Rename")}))
        renaming_ = go::Rename{game.folder, ui::say(kit, name_of(game))};
    if (ui::button(kit, id("replay"), buttons, msg("Replay"))) next = go::Open{game, Purpose::replay};

    row = row.inset(0, 6);
    ui::text(kit, row.cut_top(30), ui::fitted(kit, name_of(game), row.width, Font::heading), {Font::heading});
    if (!game.summary) {
        const Message problem = msg("It cannot be opened: {cause}.", {{"cause", game.problem}});
        ui::text(kit, row.cut_top(28), ui::fitted(kit, problem, row.width, Font::body),
                 {Font::body, ui::color::loss});
        ui::explain(kit, row, problem);
        ui::text(kit, row, date_of(game.changed), {Font::caption, ui::color::muted});
        return next;
    }
    draw_players(kit, row.cut_top(36), game.summary->seats);
    ui::text(kit, row, ui::fitted(kit, details_of(game, *game.summary), row.width, Font::caption),
             {Font::caption, ui::color::muted});
    return next;
}

Next LibraryDialog::draw_row(Rect row, const KeptTable& table, int place) {
    ui::Kit& kit = context_.kit;
    ui::fill(kit, row, ui::color::well, 10);
    row = row.inset(8);
    const Rect frame = row.cut_left(row.height, 16);
    ui::fill(kit, frame, ui::color::panel, 4);
    ui::text(kit, frame, table.hosted ? ui::icon::house : globe_icon,
             {Font::title, ui::color::accent, ui::Align::centre});

    Rect buttons = row.cut_right(232, 12).inset(4, 7);
    const bool opens =
        ui::button(kit, fmt::format("table.{}.open", place), buttons.cut_top(ui::button_height, ui::gap),
                   table.hosted ? msg("Open the table") : msg("Go back to it"));
    if (ui::button(kit, fmt::format("table.{}.delete", place), buttons,
                   ui::with_icon(ui::icon::trash, table.hosted ? msg("Delete") : msg("Leave"))))
        forgetting_ = table;

    row = row.inset(0, 6);
    ui::text(kit, row.cut_top(30), ui::fitted(kit, name_of(table), row.width, Font::heading),
             {Font::heading});
    draw_players(kit, row.cut_top(36), table.players);
    const Message details =
        msg("{state} · {date}", {{"state", state_of(table)}, {"date", date_of(table.changed_as_file())}});
    ui::text(kit, row, ui::fitted(kit, details, row.width, Font::caption), {Font::caption, ui::color::muted});
    return opens ? Next{go::ReturnTo{table}} : Next{};
}

Next LibraryDialog::ask() {
    Next next;
    if (renaming_) {
        const std::optional<bool> answer =
            ask_name(context_.kit, msg("Rename"), msg("Rename"), renaming_->name);
        if (answer == true) next = *renaming_;
        if (answer) renaming_.reset();
    } else if (deleting_) {
        const std::optional<bool> answer = ui::confirm(
            context_.kit, {msg("Delete this game?"),
                           msg("{name}, saved on {date}, will be gone for good.",
                               {{"name", name_of(*deleting_)}, {"date", date_of(deleting_->changed)}}),
                           msg("Delete")});
        if (answer == true) next = go::Delete{deleting_->folder};
        if (answer) deleting_.reset();
    } else if (forgetting_) {
        const std::optional<bool> answer =
            ui::confirm(context_.kit, question_before_forgetting(forgetting_->hosted));
        if (answer == true) next = go::Forget{*forgetting_, forgetting_->hosted};
        if (answer) forgetting_.reset();
    }
    return next;
}

}  // namespace parlor::app
