#include "app/records/records_dialog.hpp"

#include <fmt/core.h>

#include <utility>

#include "app/dialogs/name_dialog.hpp"
#include "app/records/record_cards.hpp"
#include "core/spelling.hpp"
#include "records/grader.hpp"
#include "scene/seat_look.hpp"

namespace parlor::app {
namespace {

using ui::Align;
using ui::Font;
using ui::Rect;

constexpr glm::vec2 largest_records_dialog{1180, 688};
/// A lower dialog packs its cards closer.
constexpr float roomy_records_height = 640;

Message name_in_a_question(const ui::Kit& kit, const records::Person& person) {
    return ui::fitted(kit, verbatim(person.look.name), 300, Font::body);
}

}  // namespace

RecordsDialog::RecordsDialog(Context& context, std::span<const GameModule> games,
                             const std::vector<KeptGame>& saved, RecordPage page)
    : context_(context), games_(games), saved_(saved), page_(std::move(page)) {
    context.records.scan();
}

RecordsDialog::~RecordsDialog() {
    context_.grader.stop();
}

bool RecordsDialog::at_work() const {
    return !grading_began_ || context_.grader.busy();
}

const records::Person& RecordsDialog::shown_person() {
    const records::Person* person = records::find_person(records_->people, page_.person);
    if (person == nullptr) person = records::find_person(records_->people, next_person_);
    if (person == nullptr) person = &records_->people.front();
    page_.person = person->look.name;
    if (page_.game.empty()) page_.game = person->last_game;
    // Another window may have taken away the record that a question was about.
    if (person->key != asked_about_) asking_ = Asking::nothing;
    return *person;
}

const KeptGame* RecordsDialog::save_of(const records::Showing& game) const {
    const auto found = std::ranges::find(
        saved_, game.folder, [](const KeptGame& each) { return records::folder_name(each.folder); });
    return found == saved_.end() ? nullptr : &*found;
}

Next RecordsDialog::run() {
    ui::Kit& kit = context_.kit;
    if (!context_.records.scanning() && !std::exchange(grading_began_, true)) context_.grader.grade_all();
    if (at_work() || context_.records.busy()) ui::keep_drawing(kit);
    records_ = context_.records.records();
    if (records_->people.empty()) return run_without_people() ? Next{go::Back{}} : Next{};

    ui::begin_modal(kit);
    const Rect screen = ui::screen(kit);
    const Rect frame = Rect::around(screen.centre(), largest_records_dialog.x, largest_records_dialog.y)
                           .overlap(screen.inset(ui::gap));
    ui::panel(kit, frame);
    const bool roomy = frame.height >= roomy_records_height;
    Rect inside = roomy ? frame.inset(24, 20) : frame.inset(14, 12);
    const records::Person& person = shown_person();
    const RecordPage before = page_;
    run_people(inside.cut_left(frame.width > 1100 ? 260 : 230, roomy ? 24 : 14), person);
    const bool closed = run_header(inside.cut_top(roomy ? 64 : 52, roomy ? 12 : ui::gap), person);
    const GameKind& game = run_tabs(inside.cut_top(roomy ? 40 : 36, ui::gap), person);
    const Next next = run_record(inside, person, game);
    if (page_ != before) ui::keep_drawing(kit);
    return either(closed ? Next{go::Back{}} : next, ask(person));
}

bool RecordsDialog::run_without_people() {
    ui::Kit& kit = context_.kit;
    Rect inside = ui::dialog(kit, msg("Records"), 560, 380);
    const Rect close = Rect::around(inside.cut_bottom(ui::button_height).centre(), 200, ui::button_height);
    const Rect badge = Rect::around(inside.cut_top(88, ui::gap).centre(), 80, 80);
    ui::fill(kit, badge, ui::mix(ui::color::well, ui::color::accent, 0.16F), 40);
    ui::text(kit, badge, ui::icon::trophy, {Font::title, ui::color::accent, Align::centre});
    const bool reading = !grading_began_;
    ui::text(kit, inside.cut_top(32, 4),
             reading ? msg("Reading the saved games…") : msg("Nobody has a record yet"),
             {Font::heading, ui::color::text, Align::centre});
    if (!reading) {
        ui::paragraph(kit, inside,
                      msg("Finish a game, and everyone who played gets one: their wins, their rivals, their "
                          "accuracy, and the level of bot to take on next."),
                      {Font::body, ui::color::muted, Align::centre});
    }
    return ui::button(kit, "records.close", close, msg("Close"), {ui::Tone::primary}) ||
           ui::take_key(kit, ui::Key::escape);
}

void RecordsDialog::run_people(Rect column, const records::Person& shown) {
    constexpr float spacing = 6;
    ui::Kit& kit = context_.kit;
    ui::text(kit, column.cut_top(52, ui::gap), msg("Records"), {Font::title, ui::color::accent});
    draw_progress(column);
    const std::vector<records::Person>& people = records_->people;
    const float height = static_cast<float>(people.size()) * (person_row_height + spacing) - spacing;
    ui::scroll(kit, "records.people", column, height, false, [&](Rect list) {
        for (std::size_t at = 0; at < people.size(); ++at) {
            const records::Person& person = people[at];
            const Rect row = list.cut_top(person_row_height, spacing);
            if (row.bottom() <= column.y || row.y >= column.bottom()) continue;
            const std::string id = fmt::format("person.{}", at);
            if (&person == &shown) ui::prefer_focus(kit, id);
            if (run_person_row(context_, id, row, person,
                               {tally_text(person.games(), person.wins()), &person == &shown}))
                page_ = {person.look.name,
                         person.record_in(page_.game) != nullptr ? page_.game : person.last_game};
        }
    });
}

void RecordsDialog::draw_progress(Rect& column) const {
    ui::Kit& kit = context_.kit;
    const int total = context_.grader.total();
    if (!context_.grader.busy() || total == 0) return;
    const int done = std::min(context_.grader.done(), total - 1);
    Rect area = column.cut_bottom(32, ui::gap);
    ui::explain(kit, area, msg("The coach works out each game's accuracy while the records are open."));
    Rect bar = area.cut_bottom(5, 4);
    ui::text(kit, area, msg("Judging game {number} of {games}", {{"number", done + 1}, {"games", total}}),
             {Font::caption, ui::color::muted});
    ui::fill(kit, bar, ui::color::raised, 2);
    const float share = (static_cast<float>(done) + 0.5F) / static_cast<float>(total);
    bar.width = std::max(bar.width * ui::eased(kit, "records.progress", share, 0.4F), bar.height);
    ui::fill(kit, bar, ui::color::accent, 2);
}

bool RecordsDialog::run_header(Rect row, const records::Person& person) {
    ui::Kit& kit = context_.kit;
    const auto button = [&](const char* id, ui::Icon icon, const ui::ButtonStyle& style, float gap) {
        const Rect place = row.cut_right(ui::button_height, gap);
        return ui::button(kit, id, Rect::around(place.centre(), place.width, place.width), icon, style);
    };
    const Message refusal = records_->from_newer_version
                                ? msg("A newer Parlor wrote the records, so this one cannot change them.")
                                : Message{};
    const bool closed = button("records.close", ui::icon::close, {.tip = msg("Close (Esc)")}, 16);
    if (button("records.delete", ui::icon::trash, {ui::Tone::quiet, refusal, msg("Delete this record")}, 2))
        asking_ = Asking::deletion;
    if (button("records.rename", ui::icon::pencil, {ui::Tone::quiet, refusal, msg("Rename")}, ui::gap)) {
        asking_ = Asking::name;
        new_name_ = person.look.name;
    }
    asked_about_ = person.key;

    scene::draw_avatar(kit, context_.stage.assets(), row.cut_left(row.height, 16), person.look);
    const Font font = row.height >= 64 ? Font::title : Font::engraved;
    ui::text(kit, row.cut_top(row.height - 20), verbatim(person.look.name), {font});
    ui::text(kit, row, msg("Last played on {date}", {{"date", day_of(person.last_played)}}),
             {Font::caption, ui::color::muted});
    return closed || ui::take_key(kit, ui::Key::escape);
}

const GameKind& RecordsDialog::run_tabs(Rect row, const records::Person& person) {
    std::vector<Message> labels;
    int chosen = 0;
    for (const GameModule& game : games_) {
        const records::Record* record = person.record_in(game.kind->id);
        if (game.kind->id == page_.game) chosen = static_cast<int>(labels.size());
        labels.push_back(
            msg("{game} ({games})", {{"game", from_data(game.kind->title)},
                                     {"games", record != nullptr ? std::ssize(record->games) : 0}}));
    }
    if (ui::segmented(context_.kit, "records.game", row, labels, chosen))
        page_.game = games_[chosen].kind->id;
    return *games_[chosen].kind;
}

Next RecordsDialog::run_record(Rect area, const records::Person& person, const GameKind& game) {
    ui::Kit& kit = context_.kit;
    const records::Record* record = person.record_in(game.id);
    if (record == nullptr) {
        ui::fill(kit, area, ui::color::well, 10);
        ui::text(kit, area,
                 msg("No game of {game} has been finished yet.", {{"game", from_data(game.title)}}),
                 {Font::body, ui::color::muted, Align::centre});
        return {};
    }
    const bool roomy = area.height >= 480;
    draw_record_figures(kit, area.cut_top(roomy ? 96 : 84, ui::gap), *record);
    if (record->rating)
        draw_ladder_card(kit, area.cut_top(roomy ? 92 : 80, ui::gap), *record->rating, person.look);
    const Rect rivals = area.cut_right(std::max(0.36F * area.width, 290.0F), ui::gap);
    const records::Showing* clicked =
        run_accuracy_card(kit, area,
                          {*record, scene::seat_color(person.look.color), at_work(),
                           [&](const records::Showing& each) { return save_of(each) != nullptr; }});
    draw_rivalry_card(kit, fmt::format("records.rivals.{}.{}", game.id, person.key), rivals, *record);
    return clicked != nullptr ? Next{go::Open{*save_of(*clicked), Purpose::review, {.record = page_}}}
                              : Next{};
}

Next RecordsDialog::ask(const records::Person& person) {
    ui::Kit& kit = context_.kit;
    if (asking_ == Asking::nothing) return {};
    if (asking_ == Asking::name) return ask_for_name(person);
    const records::Person* other = records::find_person(records_->people, new_name_);
    const Argument name{"name", name_in_a_question(kit, person)};
    std::optional<bool> answer = false;
    if (asking_ == Asking::deletion) {
        answer = ui::confirm(
            kit,
            {msg("Delete this record?"),
             msg_n(
                 "The record of {name}, with {count} game, will be gone for good. No saved game is deleted.",
                 "The record of {name}, with {count} games, will be gone for good. No saved game is deleted.",
                 person.games(), {name}),
             msg("Delete")});
    } else if (other != nullptr) {
        answer = ui::confirm(kit, {msg("Merge the records?"),
                                   msg("{other} has a record already. The games of {name} will join it, and "
                                       "cannot be parted from it again.",
                                       {name, {"other", name_in_a_question(kit, *other)}}),
                                   msg("Merge"), ui::Tone::plain});
    }
    if (answer == true) return rename(person, asking_ == Asking::merge ? other->look.name : "");
    if (answer) asking_ = Asking::nothing;
    return {};
}

Next RecordsDialog::ask_for_name(const records::Person& person) {
    const std::optional<bool> answer =
        ask_name(context_.kit, msg("Rename"), msg("Rename"), new_name_, longest_name_bytes);
    if (answer) asking_ = Asking::nothing;
    if (answer != true || trimmed(new_name_) == person.look.name) return {};
    const records::Person* other = records::find_person(records_->people, new_name_);
    if (other == nullptr || other == &person) return rename(person, std::string(trimmed(new_name_)));
    asking_ = Asking::merge;
    return {};
}

Next RecordsDialog::rename(const records::Person& person, std::string to) {
    asking_ = Asking::nothing;
    next_person_ = to;
    return go::RenamePerson{person.look.name, std::move(to)};
}

}  // namespace parlor::app
