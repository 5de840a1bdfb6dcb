#include "scene/game_log.hpp"

#include <utility>

#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

constexpr std::size_t lines_kept = 600;
constexpr float caption_seconds = 3.5F;
constexpr float symbol_width = 16;
constexpr float scrollbar_room = 12;
constexpr float heading_height = 24;

void draw_line(ui::Kit& kit, ui::Rect row, const LogLine& line, const Setup& setup) {
    if (line.weight == LogLine::Weight::heading) {
        kit.text(row.cut_left(kit.text_width(line.text, ui::Font::label), ui::gap), line.text,
                 {ui::Font::label, ui::color::muted});
        kit.fill({row.x, row.centre().y, row.width, 1}, ui::color::line);
        return;
    }
    const ui::Rect margin = row.cut_left(symbol_width);
    if (line.seat != Seat::none) draw_symbol(kit, {margin.x + 5, margin.y + 8}, 4.5F, setup[line.seat]);
    const bool notable = line.weight == LogLine::Weight::notable;
    kit.paragraph(row, line.text,
                  {ui::Font::caption, notable ? ui::color::accent : ui::color::text.faded(0.88F)});
}

}  // namespace

void GameLog::add(LogLine line) {
    if (line.weight != LogLine::Weight::heading) {
        caption_ = line;
        caption_age_ = 0;
    }
    entries_.push_back({std::move(line)});
    if (entries_.size() > lines_kept) entries_.pop_front();
}

void GameLog::draw(ui::Kit& kit, ui::Rect rect, const Setup& setup) {
    if (rect.height < 48) return;
    kit.panel(rect);
    const ui::Rect inside{rect.x + ui::padding, rect.y + 8, rect.width - ui::padding - 4, rect.height - 16};
    const float width = inside.width - scrollbar_room;
    const bool rescaled = std::exchange(measured_scale_, kit.pixels_per_unit()) != kit.pixels_per_unit();
    float total = 0;
    for (Entry& entry : entries_) {
        if (rescaled || entry.height == 0) {
            const bool heading = entry.line.weight == LogLine::Weight::heading;
            entry.height =
                heading ? heading_height
                        : kit.paragraph_height(entry.line.text, width - symbol_width, ui::Font::caption) + 4;
        }
        total += entry.height;
    }
    kit.scroll("log", inside, total, true, [&](ui::Rect content) {
        content.width = width;
        for (const Entry& entry : entries_) {
            const ui::Rect row = content.cut_top(entry.height);
            if (row.bottom() > inside.y && row.y < inside.bottom()) draw_line(kit, row, entry.line, setup);
        }
    });
}

void GameLog::draw_caption(ui::Kit& kit, ui::Rect board, const Setup& setup, bool linger) const {
    const bool fresh = !caption_.text.empty() && (linger || caption_age_ < caption_seconds);
    const float opacity = kit.eased("caption", fresh ? 1 : 0, 0.2F);
    if (opacity == 0) return;
    const ui::Color edge =
        caption_.seat == Seat::none ? ui::color::muted : seat_color(setup[caption_.seat].color);
    ui::toast(kit, {board.centre().x, board.y + 22}, board.width, caption_.text, edge, opacity);
}

}  // namespace parlor::scene
