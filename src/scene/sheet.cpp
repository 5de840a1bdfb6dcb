#include "scene/sheet.hpp"

#include <fmt/core.h>

#include "scene/hint.hpp"
#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {

using ui::Rect;

Sheet::Sheet(ui::Kit& kit, render::Assets& assets, float width)
    : kit_(kit), assets_(assets), width_(width - 2 * ui::padding) {}

void Sheet::header(const SeatSetup& seat, const Message& status) {
    row(44, [this, &seat, status](Rect rect) {
        draw_avatar(kit_, assets_, rect.cut_left(44, 10), seat);
        Rect top = rect.cut_top(25);
        if (hint_ != nullptr) hint_->button(kit_, top.cut_right(60, 4), hint_refusal_);
        ui::text(kit_, top, verbatim(seat.name), {ui::Font::heading});
        ui::text(kit_, rect, status, {ui::Font::label, ui::color::accent});
    });
}

void Sheet::words(const Message& text, int lines) {
    const float least =
        ui::paragraph_height(kit_, verbatim("x"), width_, ui::Font::body) * static_cast<float>(lines);
    row(std::max(least, ui::paragraph_height(kit_, text, width_, ui::Font::body)), [this, text](Rect rect) {
        ui::paragraph(kit_, rect, text, {ui::Font::body, ui::color::text.faded(0.85F)});
    });
}

void Sheet::offer_hint(Hint& hint, const Message& refusal) {
    hint_ = &hint;
    hint_refusal_ = refusal;
}

float Sheet::height() const {
    float total = 2 * ui::padding - ui::gap;
    for (const Row& each : rows_) total += each.height + ui::gap;
    return total;
}

Rect Sheet::draw(Rect& column) {
    for (Row& each : rows_)
        each.height = std::clamp(each.height + column.height - height(), each.least, each.height);
    const bool scrolls = height() > column.height + 1;
    const Rect frame = column.cut_top(std::min(height(), column.height), ui::gap);
    ui::panel(kit_, frame);
    const auto draw_rows = [&](Rect room) {
        room = Rect{room.x, room.y, frame.width, room.height}.inset(ui::padding, 0);
        for (const Row& each : rows_) each.draw(room.cut_top(each.height, ui::gap));
    };
    // The scroll bar runs in the margin. A sheet that fits puts the next long one back at its top.
    ui::scroll(kit_, fmt::format("sheet.{}", frame.y), frame.inset(0, ui::padding),
               scrolls ? height() - 2 * ui::padding : 0, false, [&](Rect room) {
                   if (scrolls) draw_rows(room);
               });
    if (!scrolls) draw_rows(frame.inset(0, ui::padding));
    return frame;
}

}  // namespace parlor::scene
