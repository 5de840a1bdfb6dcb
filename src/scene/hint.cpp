#include "scene/hint.hpp"

#include <fmt/core.h>

#include <utility>

#include "ui/widgets.hpp"

namespace parlor::scene {

void Hint::follow(const Progress& progress, bool person_is_asked) {
    if (std::exchange(progress_, progress) != progress || !person_is_asked) stage_ = Step::unasked;
}

void Hint::give(const std::string& move, std::string_view reason) {
    text_ = fmt::format("{}  {}{}{}.", ui::icon::hint, move, reason.empty() ? "" : ", because ", reason);
    stage_ = Step::given;
}

void Hint::button(ui::Kit& kit, ui::Rect rect, std::string_view refusal) {
    const char* tip = given() ? "Put the hint away (H)" : "What would the Hard bot do here, and why? (H)";
    if (ui::button(kit, "hint", rect, fmt::format("{} Hint", ui::icon::hint),
                   {ui::Tone::quiet, refusal, tip}) ||
        (refusal.empty() && kit.take_key(ui::Key::h))) {
        stage_ = given() ? Step::unasked : Step::awaited;
    }
}

void Hint::draw(ui::Kit& kit, ui::Rect board) const {
    if (given()) ui::toast(kit, {board.centre().x, board.y + 22}, board.width, text_, ui::color::accent, 1);
}

}  // namespace parlor::scene
