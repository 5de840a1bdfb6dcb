#include "scene/game_log.hpp"

#include <utility>

#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

constexpr std::size_t lines_kept = 600;
/// A reader who has fallen this far behind is taken back to the end.
constexpr std::size_t most_lines = 10'000;
constexpr float caption_seconds = 3.5F;
constexpr float bubble_seconds = 3.5F;
constexpr int bubble_lines = 2;
constexpr float bubble_fade_seconds = 0.25F;
constexpr float symbol_width = 16;
constexpr float scrollbar_room = 12;
constexpr float log_heading_height = 24;
constexpr float least_height_with_button = 90;

}  // namespace

void GameLog::add(LogLine line) {
    if (line.weight != LogLine::Weight::heading) {
        caption_ = line;
        caption_age_ = 0;
    }
    // After a skip, the move that it explains may be long past.
    if (line.seat != bubble_.seat && ++bubble_.lines_since > bubble_lines) hush();
    if (!line.reason.empty()) bubble_ = {line.seat, line.reason, bubble_seconds};
    entries_.push_back({std::move(line)});
    if (entries_.size() > most_lines) jump_to_end();
    // Old lines are kept while they may be being read.
    while (!scrolled_back_ && entries_.size() > lines_kept) entries_.pop_front();
}

void GameLog::amend(LogLine line) {
    if (!entries_.empty()) {
        if (line.reason.empty()) line.reason = entries_.back().line.reason;
        entries_.pop_back();
    }
    add(std::move(line));
}

void GameLog::begin_round(int round) {
    if (std::exchange(round_, round) != round)
        add({Seat::none, msg("Round {round}", {{"round", round}}), LogLine::Weight::heading});
}

void GameLog::advance(float seconds) {
    caption_age_ += seconds;
    bubble_.seconds_left -= seconds;
    time_passes_ = true;
}

void GameLog::jump_to_end() {
    scrolled_back_ = false;
    must_jump_ = true;
}

void GameLog::show_secrets_of(SeatSet seats) {
    if (std::exchange(seats_in_sight_, seats) != seats) measured_scale_ = 0;
}

const Message& GameLog::words_of(const LogLine& line) const {
    return line.insiders.meets(seats_in_sight_) ? line.secret : line.text;
}

float GameLog::height_of(const ui::Kit& kit, const LogLine& line, float width) const {
    if (line.weight == LogLine::Weight::heading) return log_heading_height;
    return ui::paragraph_height(kit, words_of(line), width - symbol_width, ui::Font::caption) +
           ui::paragraph_height(kit, line.reason, width - symbol_width, ui::Font::caption) + 4;
}

void GameLog::draw_line(ui::Kit& kit, ui::Rect row, const LogLine& line, const Seating& seating) const {
    if (line.weight == LogLine::Weight::heading) {
        ui::text(kit, row.cut_left(ui::text_width(kit, line.text, ui::Font::label), ui::gap), line.text,
                 {ui::Font::label, ui::color::muted});
        ui::fill(kit, {row.x, row.centre().y, row.width, 1}, ui::color::line);
        return;
    }
    const ui::Rect margin = row.cut_left(symbol_width);
    if (line.seat != Seat::none) draw_symbol(kit, {margin.x + 5, margin.y + 8}, 4.5F, seating[line.seat]);
    const bool notable = line.weight == LogLine::Weight::notable;
    const Message& words = words_of(line);
    ui::paragraph(kit, row.cut_top(ui::paragraph_height(kit, words, row.width, ui::Font::caption)), words,
                  {ui::Font::caption, notable ? ui::color::accent : ui::color::text.faded(0.88F)});
    if (!line.reason.empty())
        ui::paragraph(kit, row, line.reason, {ui::Font::caption, ui::color::muted.faded(0.8F)});
}

void GameLog::draw(ui::Kit& kit, ui::Rect rect, const Seating& seating) {
    if (rect.height < 48) return;
    ui::panel(kit, rect);
    ui::Rect inside{rect.x + ui::padding, rect.y + 8, rect.width - ui::padding - 4, rect.height - 16};
    const float width = inside.width - scrollbar_room;
    if (scrolled_back_ && inside.height >= least_height_with_button &&
        ui::button(kit, "log.latest", inside.cut_top(log_heading_height, 6).cut_left(width),
                   msg("Back to the latest")))
        jump_to_end();
    // A replay has a log of its own, which must not move that of the game.
    const char* id = seating.replay ? "log.replay" : "log";
    // A list that has nothing to scroll goes back to its start.
    if (std::exchange(must_jump_, false)) ui::scroll(kit, id, inside, 0, true, [](ui::Rect) {});
    const bool rescaled =
        std::exchange(measured_scale_, ui::pixels_per_unit(kit)) != ui::pixels_per_unit(kit);
    float total = 0;
    for (Entry& entry : entries_) {
        if (rescaled || entry.height == 0) entry.height = height_of(kit, entry.line, width);
        total += entry.height;
    }
    ui::scroll(kit, id, inside, total, true, [&](ui::Rect content) {
        const bool behind = content.bottom() >= inside.bottom() + 1;
        if (std::exchange(scrolled_back_, behind) != behind) ui::keep_drawing(kit);
        content.width = width;
        for (const Entry& entry : entries_) {
            const ui::Rect row = content.cut_top(entry.height);
            if (row.bottom() > inside.y && row.y < inside.bottom()) draw_line(kit, row, entry.line, seating);
        }
    });
}

void GameLog::draw_caption(ui::Kit& kit, ui::Rect board, const Seating& seating, bool linger) const {
    const bool fresh = !caption_.text.empty() && (linger || caption_age_ < caption_seconds);
    const float opacity = ui::eased(kit, "caption", fresh ? 1 : 0, 0.2F);
    if (opacity == 0) return;
    const ui::Color edge =
        caption_.seat == Seat::none ? ui::color::muted : seat_color(seating[caption_.seat].color);
    ui::toast(kit, {board.centre().x, board.y + 22}, board.width,
              ui::in_two_lines(kit, words_of(caption_), board.width - 36, ui::Font::label), edge, opacity);
}

void GameLog::draw_bubble(ui::Kit& kit, const SeatColumn& seats, const Seating& seating) {
    // The bubble lies on the seat's own card, where it never hides the board, and gives way to a pause or the
    // pointer.
    if (!std::exchange(time_passes_, false) || bubble_.seconds_left <= 0) return;
    ui::keep_drawing(kit);
    const ui::Rect card = seats.card(bubble_.seat);
    if (ui::hovering(kit, card)) return;
    ui::bubble(kit, card.inset(6), bubble_.text, seat_color(seating[bubble_.seat].color),
               std::min(bubble_.seconds_left / bubble_fade_seconds, 1.0F));
}

}  // namespace parlor::scene
