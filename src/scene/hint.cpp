#include "scene/hint.hpp"

#include "ui/widgets.hpp"

namespace parlor::scene {

bool Hint::take_request() {
    if (step_ != Step::requested) return false;
    step_ = Step::awaited;
    return true;
}

void Hint::give(const Message& move, Reason reason) {
    text_ = ui::with_icon(ui::icon::hint, sentences({move, reason.message()}));
    step_ = Step::given;
}

void Hint::allow(bool allowed) {
    allowed_ = allowed;
    if (!allowed) step_ = Step::unasked;
}

void Hint::button(ui::Kit& kit, ui::Rect rect, const Message& refusal) {
    const Message tip =
        given() ? msg("Put the hint away (H)") : msg("What would the Hard bot do here, and why? (H)");
    if (ui::button(kit, "hint", rect, ui::icon::hint, {ui::Tone::quiet, refusal, tip}) ||
        (refusal.empty() && ui::take_key(kit, ui::Key::h))) {
        step_ = given() ? Step::unasked : Step::requested;
    }
}

float Hint::height(const ui::Kit& kit, float width) const {
    return given() ? ui::paragraph_height(kit, text_, width - 2 * ui::padding, ui::Font::label) + 2 * ui::gap
                   : 0;
}

void Hint::draw(ui::Kit& kit, ui::Rect& column, ui::Rect spare) const {
    if (!given()) return;
    ui::Rect& room = height(kit, column.width) <= column.height ? column : spare;
    const ui::Rect card = room.cut_bottom(height(kit, room.width), ui::gap);
    ui::panel(kit, card, ui::mix(ui::color::panel, ui::color::accent, 0.12F));
    ui::outline(kit, card, ui::color::accent, ui::panel_radius);
    ui::paragraph(kit, card.inset(ui::padding, ui::gap), text_, {ui::Font::label});
}

}  // namespace parlor::scene
