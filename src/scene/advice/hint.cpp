#include "scene/advice/hint.hpp"

#include <utility>

#include "text/percent.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {

bool Hint::take_request() {
    if (step_ != Step::requested) return false;
    step_ = Step::awaited;
    return true;
}

void Hint::give(std::vector<HintRow> rows) {
    rows_ = std::move(rows);
    step_ = Step::given;
}

MoveMarks Hint::marks() const {
    if (!given()) return {};
    MoveMarks marks{.stressed = pointed_};
    for (const HintRow& row : rows_) {
        const Message rank = number(static_cast<int>(marks.all.size()) + 1);
        // Translators: a hinted move's place among the best, and its chance of winning, as in "1 · 34%".
        const Message label = row.chance ? msg_in("hint", "{rank} · {chance}",
                                                  {{"rank", rank}, {"chance", percent_text(*row.chance)}})
                                         : rank;
        marks.all.push_back({label, rank, tone_of_rank(marks.all.size()), row.place});
    }
    return marks;
}

std::optional<std::size_t> Hint::take_choice() {
    return std::exchange(clicked_, std::nullopt);
}

void Hint::allow(bool allowed) {
    allowed_ = allowed;
    if (!allowed) step_ = Step::unasked;
}

void Hint::button(ui::Kit& kit, ui::Rect rect, const Message& refusal) {
    const Message tip =
        given() ? msg("Put the hint away (H)") : msg("What would the Expert bot do here, and why? (H)");
    const bool pressed = ui::button(kit, "hint", rect, awaited() ? ui::icon::hourglass : ui::icon::hint,
                                    {ui::Tone::quiet, refusal, tip}) ||
                         (refusal.empty() && ui::take_key(kit, ui::Key::h));
    if (!pressed || awaited()) return;
    pointed_.reset();
    if (given()) {
        step_ = Step::unasked;
    } else {
        step_ = rows_.empty() ? Step::requested : Step::given;
    }
}

float Hint::height(const ui::Kit& kit, float width) const {
    return given() ? hint_card_height(kit, rows_, width) : 0;
}

void Hint::draw(ui::Kit& kit, ui::Rect& column, ui::Rect spare) {
    if (!given()) return;
    const HintTouch touch = run_hint_card(kit, rows_, column, spare);
    pointed_ = touch.pointed;
    if (touch.clicked) chosen_ = clicked_.emplace(*touch.clicked);
}

}  // namespace parlor::scene
