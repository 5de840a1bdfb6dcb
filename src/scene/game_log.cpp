#include "scene/game_log.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "scene/die_faces.hpp"
#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

using ui::Font;
using ui::Rect;

constexpr std::size_t entries_kept = 200;
/// A reader who has fallen this far behind is taken back to the end.
constexpr std::size_t most_entries = 3'000;
constexpr int last_events_shown = 3;
/// Older events are no news, and are not looked for.
constexpr int entries_with_news = 6;
constexpr float symbol_width = 16;
constexpr float mark_width = 20;
constexpr float small_die = 14;
constexpr float scrollbar_room = 12;
constexpr float entry_height = 26;
constexpr float event_height = 24;
constexpr float line_gap = 4;
constexpr float least_height_with_button = 90;

Message icon_of(LogLine::Topic topic) {
    using enum LogLine::Topic;
    switch (topic) {
        case dice: return ui::icon::shuffle;
        case move: return ui::icon::place;
        case money: return ui::icon::money;
        case card: return ui::icon::card;
        case deed: return ui::icon::deed;
        case building: return ui::icon::house;
        case trade: return ui::icon::exchange;
        case auction: return ui::icon::gavel;
        case harvest: return ui::icon::leaf;
        case setback: return ui::icon::bolt;
        case award: return ui::icon::star;
        default: return {};
    }
}

float width_of_mark(const LogLine& line) {
    return line.roll ? roll_width(*line.roll, small_die) + 6 : mark_width;
}

/// Cuts the line's dice or its icon from the left of a row.
void draw_mark(ui::Kit& kit, Rect& row, const LogLine& line, float opacity) {
    if (!line.roll) {
        ui::text(kit, row.cut_left(mark_width), icon_of(line.topic),
                 {Font::caption, ui::color::accent.faded(opacity)});
        return;
    }
    draw_roll(kit, row.cut_left(width_of_mark(line)), *line.roll, small_die, opacity);
}

}  // namespace

void GameLog::begin_entry(Entry entry) {
    entry.serial = entries_begun_++;
    entries_.push_back(std::move(entry));
    if (entries_.size() > most_entries) jump_to_end();
    // Old entries are kept while they may be being read.
    while (!scrolled_back_ && entries_.size() > entries_kept) entries_.pop_front();
}

void GameLog::begin_turn(Seat seat) {
    begin_entry({.seat = seat});
}

void GameLog::begin_round(int round) {
    if (std::exchange(round_, round) != round)
        begin_entry({.heading = msg("Round {round}", {{"round", round}})});
}

void GameLog::add(LogLine line) {
    if (line.weight == LogLine::Weight::heading) return begin_entry({.heading = std::move(line.text)});
    if (entries_.empty() || !entries_.back().heading.empty()) begin_entry({});
    entries_.back().lines.push_back(std::move(line));
    last_told_ = entries_.back().serial;
}

void GameLog::amend(LogLine line) {
    if (!entries_.empty() && !entries_.back().lines.empty()) {
        std::vector<LogLine>& lines = entries_.back().lines;
        if (line.reason.empty()) line.reason = lines.back().reason;
        lines.pop_back();
    }
    add(std::move(line));
}

Message GameLog::last_line() const {
    return entries_.empty() || entries_.back().lines.empty() ? Message{} : entries_.back().lines.back().text;
}

bool GameLog::ends_with(const Message& text) const {
    return !text.empty() && last_line() == text;
}

void GameLog::jump_to_end() {
    scrolled_back_ = false;
    must_jump_ = true;
}

bool GameLog::is_open(const Entry& entry) const {
    return entry.seat == Seat::none || entry.open.value_or(entry.serial == last_told_);
}

const Message& GameLog::words_of(const LogLine& line) const {
    return line.insiders.meets(seats_in_sight_) ? line.secret : line.text;
}

float GameLog::height_of(const ui::Kit& kit, const LogLine& line, float width) const {
    return ui::paragraph_height(kit, words_of(line), width - mark_width, Font::caption) +
           ui::paragraph_height(kit, line.reason, width - mark_width, Font::caption) + line_gap;
}

float GameLog::height_of(const ui::Kit& kit, const Entry& entry, float width) const {
    const float head = entry.seat != Seat::none || !entry.heading.empty() ? entry_height : 0;
    if (!is_open(entry)) return head;
    float total = head;
    for (const LogLine& line : entry.lines) total += height_of(kit, line, width);
    return total;
}

void GameLog::draw_line(ui::Kit& kit, Rect row, const LogLine& line) const {
    ui::text(kit, row.cut_left(mark_width).cut_top(symbol_width), icon_of(line.topic),
             {Font::caption, ui::color::muted});
    const bool notable = line.weight == LogLine::Weight::notable;
    const Message& words = words_of(line);
    ui::paragraph(kit, row.cut_top(ui::paragraph_height(kit, words, row.width, Font::caption)), words,
                  {Font::caption, notable ? ui::color::accent : ui::color::text.faded(0.88F)});
    if (!line.reason.empty()) ui::paragraph(kit, row, line.reason, {Font::caption, ui::color::muted});
}

void GameLog::draw_entry(ui::Kit& kit, Rect rect, Entry& entry, const Seating& seating) const {
    const bool open = is_open(entry);
    if (!entry.heading.empty()) {
        ui::text(kit, rect.cut_left(ui::text_width(kit, entry.heading, Font::label), ui::gap), entry.heading,
                 {Font::label, ui::color::muted});
        ui::fill(kit, {rect.x, rect.centre().y, rect.width, 1}, ui::color::line);
    } else if (entry.seat != Seat::none) {
        Rect head = rect.cut_top(entry_height);
        const Message name = verbatim(seating[entry.seat].name);
        const ui::Touch touch = ui::touch(kit, fmt::format("log.turn.{}", entry.serial), head, name);
        if (touch.clicked) entry.open = !open;
        ui::fill(kit, head.inset(0, 1), ui::color::raised.faded(open ? 0.6F : touch.warmth), 6);
        head = head.inset(line_gap, 0);
        draw_symbol(kit, head.cut_left(symbol_width, 2).centre(), 5, seating[entry.seat]);
        ui::text(kit, head.cut_right(small_die), open ? ui::icon::open : ui::icon::next,
                 {Font::caption, ui::color::muted.faded(0.7F), ui::Align::centre});
        ui::text(kit, head.cut_left(head.width * 0.36F, line_gap), name, {Font::label});
        for (const LogLine& line : entry.lines) {
            if (!line.brief.empty() && head.width > std::max(width_of_mark(line), 2 * mark_width))
                draw_mark(kit, head, line, 1);
        }
    }
    if (!open) return;
    for (const LogLine& line : entry.lines)
        draw_line(kit, rect.cut_top(height_of(kit, line, rect.width)), line);
}

void GameLog::draw(ui::Kit& kit, Rect rect, const Seating& seating) {
    ui::panel(kit, rect);
    Rect inside = rect.inset(ui::gap);
    inside.width += line_gap;
    const float width = inside.width - scrollbar_room;
    if (scrolled_back_ && inside.height >= least_height_with_button &&
        ui::button(kit, "log.latest", inside.cut_top(event_height, line_gap).cut_left(width),
                   msg("Back to the latest")))
        jump_to_end();
    // A replay has a log of its own, which must not move that of the game.
    const char* id = seating.replay ? "log.replay" : "log";
    // A list that has nothing to scroll goes back to its start.
    if (std::exchange(must_jump_, false)) ui::scroll(kit, id, inside, 0, true, [](Rect) {});
    float total = 0;
    for (Entry& entry : entries_) total += height_of(kit, entry, width);
    ui::scroll(kit, id, inside, total, true, [&](Rect content) {
        const bool behind = content.bottom() >= inside.bottom() + 1;
        if (std::exchange(scrolled_back_, behind) != behind) ui::keep_drawing(kit);
        content.width = width;
        for (Entry& entry : entries_) {
            const Rect row = content.cut_top(height_of(kit, entry, width));
            if (row.bottom() > inside.y - entry_height && row.y < inside.bottom() + entry_height)
                draw_entry(kit, row, entry, seating);
        }
    });
}

void GameLog::draw_last_events(ui::Kit& kit, Rect column, const Seating& seating) const {
    std::vector<const LogLine*> news;
    for (const Entry& entry : std::views::reverse(entries_) | std::views::take(entries_with_news)) {
        for (const LogLine& line : std::views::reverse(entry.lines)) {
            if (!line.brief.empty() && news.size() < last_events_shown) news.push_back(&line);
        }
    }
    float opacity = 1;
    for (const LogLine* line : news) {
        if (column.height < event_height) break;
        Rect row = column.cut_top(event_height, 2);
        const float marks = 2 * ui::gap + symbol_width + width_of_mark(*line);
        row = row.cut_right(std::min(row.width, marks + ui::text_width(kit, line->brief, Font::label) + 2));
        ui::fill(kit, row, ui::color::panel, event_height / 2);
        ui::explain(kit, row,
                    line->reason.empty() ? words_of(*line) : sentences({words_of(*line), line->reason}));
        row = row.inset(ui::gap, 0);
        const Rect symbol = row.cut_left(symbol_width);
        if (line->seat != Seat::none)
            draw_symbol(kit, symbol.centre() - glm::vec2{2, 0}, 5, seating[line->seat]);
        draw_mark(kit, row, *line, opacity);
        ui::text(kit, row, ui::fitted(kit, line->brief, row.width / ui::smallest_text_share - 4, Font::label),
                 {Font::label, ui::color::text.faded(opacity)});
        opacity -= 0.15F;
    }
}

}  // namespace parlor::scene
