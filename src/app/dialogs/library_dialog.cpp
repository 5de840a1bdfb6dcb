#include "app/dialogs/library_dialog.hpp"

#include <fmt/core.h>

#include "app/dialogs/name_dialog.hpp"
#include "core/system.hpp"
#include "core/text.hpp"
#include "scene/seat_look.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::app {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;

constexpr float row_height = 116;

struct Tab {
    std::string_view label;
    std::string_view when_empty;
};
constexpr std::array<Tab, 3> tabs{
    {{"Unfinished", "Every game is saved as you play, and waits here until it is finished."},
     {"Named saves", "Save as, in a game's menu, keeps that moment here under a name."},
     {"Finished", "Finished games are kept here, to replay and review."}}};

bool finished(const KeptGame& game) {
    return game.summary && game.summary->finished();
}

int tab_of(const KeptGame& game) {
    if (!game.autosave) return 1;
    return finished(game) ? 2 : 0;
}

std::string date_of(const KeptGame& game) {
    constexpr std::array months{"January", "February", "March",     "April",   "May",      "June",
                                "July",    "August",   "September", "October", "November", "December"};
    const std::tm time = local_time(game.changed);
    return fmt::format("{} {} {}, {:02}:{:02}", time.tm_mday, months.at(time.tm_mon), time.tm_year + 1900,
                       time.tm_hour, time.tm_min);
}

std::string state_of(const Summary& summary) {
    if (!summary.finished()) return "Round " + grouped(summary.round);
    return fmt::format("{} won in round {}", summary.seats.at(index(summary.winner)).name,
                       grouped(summary.round));
}

void draw_players(ui::Kit& kit, Rect row, const Summary& summary) {
    const float widest = row.width / static_cast<float>(summary.seats.size()) - 30;
    for (const SeatSetup& seat : summary.seats) {
        scene::draw_symbol(kit, row.cut_left(12, 6).centre(), 6, seat);
        const std::string name = ui::fitted(kit, seat.name, widest, Font::body).english();
        ui::text(kit, row.cut_left(ui::text_width(kit, name, Font::body) + 1, 11), name);
    }
}

}  // namespace

std::string name_of(const KeptGame& game) {
    if (!game.name.empty()) return game.name;
    return game.summary ? game.summary->title : "A game that cannot be read";
}

LibraryDialog::LibraryDialog(Context& context, std::vector<KeptGame> games)
    : context_(context),
      games_(std::move(games)),
      pictures_(context.stage.assets()),
      tab_(games_.empty() ? 0 : tab_of(games_.front())) {}

Next LibraryDialog::run() {
    ui::Kit& kit = context_.kit;
    Rect inside = ui::dialog(kit, "Saved games", 940, 680);
    std::vector<Message> labels;
    labels.reserve(tabs.size());
    for (const Tab& tab : tabs) {
        labels.push_back(fmt::format("{}  ({})", tab.label,
                                     std::ranges::count(games_, static_cast<int>(labels.size()), tab_of)));
    }
    ui::segmented(kit, "shelf", inside.cut_top(40, 12), labels, tab_);
    const Rect close =
        Rect::around(inside.cut_bottom(ui::button_height, 12).centre(), 200, ui::button_height);

    Next next;
    const auto count = static_cast<float>(std::ranges::count(games_, tab_, tab_of));
    if (count == 0)
        ui::text(kit, inside, tabs.at(tab_).when_empty, {Font::body, ui::color::muted, ui::Align::centre});
    ui::scroll(kit, fmt::format("games.{}", tab_), inside, count * (row_height + ui::gap) - ui::gap, false,
               [&](Rect list) {
                   int place = 0;
                   for (const KeptGame& game : games_) {
                       if (tab_of(game) != tab_) continue;
                       const Rect row = list.cut_top(row_height, ui::gap);
                       if (row.bottom() > inside.y && row.y < inside.bottom())
                           next = either(next, draw_row(row, game, place));
                       ++place;
                   }
               });
    pictures_.end_frame();
    if (ui::button(kit, "close", close, "Close") || ui::take_key(kit, ui::Key::escape)) next = go::Back{};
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
    if (ui::button(kit, id("open"), top, finished(game) ? "Review" : "Resume"))
        next = go::Open{game, finished(game) ? Purpose::review : Purpose::play};
    if (ui::button(kit, id("delete"), buttons.cut_right(44, ui::gap), ui::icon::trash, {.tip = "Delete"}))
        deleting_ = game;
    if (ui::button(kit, id("rename"), buttons.cut_right(44, ui::gap), ui::icon::pencil, {.tip = "Rename"}))
        renaming_ = go::Rename{game.folder, name_of(game)};
    if (ui::button(kit, id("replay"), buttons, "Replay")) next = go::Open{game, Purpose::replay};

    row = row.inset(0, 6);
    ui::text(kit, row.cut_top(30), ui::fitted(kit, name_of(game), row.width, Font::heading), {Font::heading});
    if (!game.summary) {
        ui::text(kit, row.cut_top(28), ui::fitted(kit, game.problem, row.width, Font::body),
                 {Font::body, ui::color::loss});
        ui::explain(kit, row, game.problem);
        ui::text(kit, row, date_of(game), {Font::caption, ui::color::muted});
        return next;
    }
    draw_players(kit, row.cut_top(30), *game.summary);
    const std::string facts = fmt::format("{}{} · {}", game.name.empty() ? "" : game.summary->title + " · ",
                                          state_of(*game.summary), date_of(game));
    ui::text(kit, row, ui::fitted(kit, facts, row.width, Font::caption), {Font::caption, ui::color::muted});
    return next;
}

Next LibraryDialog::ask() {
    Next next;
    if (renaming_) {
        const std::optional<bool> answer = ask_name(context_.kit, "Rename", "Rename", renaming_->name);
        if (answer == true) next = *renaming_;
        if (answer) renaming_.reset();
    } else if (deleting_) {
        const std::optional<bool> answer = ui::confirm(
            context_.kit,
            {"Delete this game?",
             fmt::format("{}, of {}, will be gone for good.", name_of(*deleting_), date_of(*deleting_)),
             "Delete"});
        if (answer == true) next = go::Delete{deleting_->folder};
        if (answer) deleting_.reset();
    }
    return next;
}

}  // namespace parlor::app
