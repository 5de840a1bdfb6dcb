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

void Hint::button(ui::Kit& kit, ui::Rect rect, const Message& refusal) {
    const Message tip =
        given() ? msg("Put the hint away (H)") : msg("What would the Hard bot do here, and why? (H)");
    if (ui::button(kit, "hint", rect, ui::with_icon(ui::icon::hint, msg("Hint")),
                   {ui::Tone::quiet, refusal, tip}) ||
        (refusal.empty() && ui::take_key(kit, ui::Key::h))) {
        step_ = given() ? Step::unasked : Step::requested;
    }
}

void Hint::draw(ui::Kit& kit, ui::Rect board) const {
    if (given()) ui::toast(kit, {board.centre().x, board.y + 22}, board.width, text_, ui::color::accent, 1);
}

}  // namespace parlor::scene
