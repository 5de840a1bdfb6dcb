#include "app/review/replay_mistakes.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "review/panel/move_list.hpp"
#include "review/panel/verdict.hpp"
#include "ui/widgets.hpp"

namespace parlor::app {

void ReplayMistakes::follow(bool resting) {
    if (auto findings = coaching_.findings(); findings != findings_) {
        findings_ = std::move(findings);
        all_ = review::notable_mistakes(*findings_);
    }
    const auto found = std::ranges::find(all_, position(), &review::Judgement::step);
    const bool at_one = resting && found != all_.end();
    // A seek takes the marks away, even one that ends where it began.
    const Revision revision = replay_.table->status().revision;
    if (at_one ? shown_ == *found && marked_at_ == revision : !shown_) return;
    shown_ = at_one ? std::optional(*found) : std::nullopt;
    marked_at_ = revision;
    replay_.replay->point_out(at_one ? review::marks_of(*found) : std::vector<MoveToMark>{});
    replay_.table->receive();
}

std::optional<std::size_t> ReplayMistakes::run_buttons(ui::Kit& kit, ui::Rect row) const {
    const auto [here, after] = std::ranges::equal_range(all_, position(), {}, &review::Judgement::step);
    const auto refusal = [&](bool has_one, const Message& none) {
        if (has_one) return Message{};
        if (working()) return msg("The coach is still looking.");
        return all_.empty() && !findings_->notice.empty() ? findings_->notice : none;
    };
    std::optional<std::size_t> step;
    if (ui::button(kit, "last_mistake", row.cut_left(28, 2), ui::icon::previous,
                   {.refusal = refusal(here != all_.begin(), msg("No mistake comes before this.")),
                    .tip = msg("Previous mistake"),
                    .key = ui::Key::p}))
        step = std::prev(here)->step;
    if (ui::button(kit, "next_mistake", row, msg("Next mistake"),
                   {.refusal = refusal(after != all_.end(), msg("No mistake comes after this.")),
                    .key = ui::Key::n}))
        step = after->step;
    if (working()) {
        ui::fill(kit, {row.x + 8, row.bottom() - 4, (row.width - 16) * coaching_.progress(), 2},
                 ui::color::accent, 1);
    }
    return step;
}

bool ReplayMistakes::run_card(ui::Kit& kit, ui::Rect& column) const {
    constexpr float least_card_height = 150;
    if (!shown_ || column.height < least_card_height) return false;
    const review::VerdictCard card{*shown_, replay_.table->status().seating[shown_->seat]};
    const ui::Rect frame =
        column.cut_bottom(std::min(card.height(kit, column.width), column.height), ui::gap);
    return card.run(kit, frame) == review::VerdictCard::Request::try_again;
}

}  // namespace parlor::app
