#include "scene/sheet.hpp"

#include "scene/advice/hint.hpp"
#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

using ui::Rect;

constexpr float band_height = 56;
constexpr float band_margin = 6;
constexpr float band_name_height = 26;

}  // namespace

Sheet::Sheet(ui::Kit& kit, render::Assets& assets, float width)
    : kit_(kit), assets_(assets), width_(width - 2 * ui::padding) {}

void Sheet::header(const SeatSetup& seat, const Message& status) {
    seat_ = &seat;
    status_ = status;
}

void Sheet::words(const Message& text) {
    if (text.empty()) return;
    row(ui::paragraph_height(kit_, text, width_, ui::Font::body), [this, text](Rect rect) {
        ui::paragraph(kit_, rect, text, {ui::Font::body, ui::color::text.faded(0.85F)});
    });
}

void Sheet::offer_hint(Hint& hint, const Message& refusal) {
    hint_ = &hint;
    hint_refusal_ = refusal;
}

float Sheet::rows_height() const {
    float total = 0;
    for (const Row& each : rows_) total += each.height + ui::gap;
    return total;
}

float Sheet::height() const {
    const float body = rows_height() + (second_ ? ui::small_height + ui::gap : 0) +
                       (main_ ? ui::button_height + ui::gap : 0);
    return (seat_ != nullptr ? band_height : 0) + (body > 0 ? body + 2 * ui::padding - ui::gap : 0);
}

void Sheet::draw_header(Rect band) const {
    const ui::Color color = seat_color(seat_->color);
    const ui::Color ground = ui::mix(ui::color::panel, color, 0.34F);
    if (height() > band_height) {
        ui::fill_top(kit_, band, ground, ui::panel_radius);
        ui::fill(kit_, Rect(band).cut_bottom(2), color);
    } else {
        ui::fill(kit_, band, ground, ui::panel_radius);
    }
    band = band.inset(ui::gap, band_margin);
    draw_avatar(kit_, assets_, band.cut_left(band.height, ui::gap), *seat_);
    if (hint_ != nullptr && hint_->allowed()) {
        const Rect cell = band.cut_right(ui::small_height);
        hint_->button(kit_, Rect::around(cell.centre(), cell.width, cell.width), hint_refusal_);
    }
    ui::text(kit_, band.cut_top(band_name_height), verbatim(seat_->name), {ui::Font::heading});
    ui::text(kit_, band, status_, {ui::Font::label, ui::mix(ui::color::text, color, 0.25F)});
}

void Sheet::draw_rows(Rect room) const {
    const float content = rows_height() - ui::gap;
    const bool scrolls = content > room.height + 1;
    const auto draw_all = [&](Rect rest) {
        rest = Rect{rest.x, rest.y, room.width, rest.height}.inset(ui::padding, 0);
        for (const Row& each : rows_) each.draw(rest.cut_top(each.height, ui::gap));
    };
    // The scroll bar runs in the margin. A sheet that fits puts the next long one back at its top.
    ui::scroll(kit_, "sheet", room, scrolls ? content : 0, false, [&](Rect rest) {
        if (scrolls) draw_all(rest);
    });
    if (!scrolls) draw_all(room);
}

Rect Sheet::draw(Rect& column) {
    for (Row& each : rows_)
        each.height = std::clamp(each.height + column.height - height(), each.least, each.height);
    const Rect frame = column.cut_bottom(std::min(height(), column.height), ui::gap);
    ui::keep_tips_off(kit_, frame);
    ui::arriving(kit_, "sheet.arrival", {0, 2 * ui::gap}, [&] { draw_in(frame); });
    return frame;
}

void Sheet::draw_in(Rect frame) const {
    ui::panel(kit_, frame);
    Rect body = frame;
    if (seat_ != nullptr) draw_header(body.cut_top(band_height));
    body = body.inset(0, ui::padding);
    const Rect main = main_ ? body.cut_bottom(ui::button_height, ui::gap) : Rect{};
    const Rect second = second_ ? body.cut_bottom(ui::small_height, ui::gap) : Rect{};
    if (!rows_.empty()) draw_rows(body);
    if (main_) main_(main.inset(ui::padding, 0));
    if (second_) second_(second.inset(ui::padding, 0));
}

}  // namespace parlor::scene
