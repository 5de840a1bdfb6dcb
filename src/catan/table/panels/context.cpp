#include "catan/table/panels/context.hpp"

#include "catan/rules/names.hpp"
#include "catan/text/prompts.hpp"
#include "parlor/catan/rules.hpp"
#include "parlor/core/assert.hpp"
#include "ui/input.hpp"

namespace parlor::catan {
namespace {

View view_at(const PanelContext& context) {
    PARLOR_ASSERT(context.asked != Seat::none);
    return {context.shown, context.asked,
            context.hands[context.asked].value_or(Hand{context.spendable(context.asked)})};
}

}  // namespace

Message PanelContext::busy() const {
    if (paused) return refusals::paused;
    if (shown.winner != Seat::none) return refusals::game_over;
    if (privacy.awaited() != Seat::none) return refusals::hand_is_down;
    if (asked != Seat::none) return {};
    return shown.turn == privacy.holder() ? refusals::move_in_progress : refusals::not_your_move;
}

Cards PanelContext::spendable(Seat seat) const {
    Cards plenty;
    plenty.counts.fill(most_cards);
    return hands[seat].value_or(Hand{plenty}).cards;
}

Message PanelContext::refusal(const Action& action) const {
    if (const Message reason = busy(); !reason.empty()) return reason;
    const Verdict verdict = check(game.rules, view_at(*this), action);
    return verdict ? verdict->message : Phrase{};
}

Message PanelContext::refusal(Verb verb) const {
    if (const Message reason = busy(); !reason.empty()) return reason;
    const Verdict verdict = check_verb(game.rules, view_at(*this), verb);
    return verdict ? verdict->message : Phrase{};
}

Message PanelContext::refusal_of_reply(Seat seat, const Action& reply) const {
    if (paused) return refusals::paused;
    View view{shown, seat, {spendable(seat)}};
    view.tasks.clear();
    view.tasks.push_back({Prompt::trade, seat});
    const Verdict verdict = check(game.rules, view, reply);
    return verdict ? verdict->message : Phrase{};
}

bool PanelContext::backs_out() {
    return ui::table_pointer(kit).right_clicked || ui::take_key(kit, ui::Key::escape);
}

bool PanelContext::button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                          ui::Tone tone) {
    if (!ui::button(kit, id, rect, label, {tone, refusal(action)}) || !chosen.empty()) return false;
    chosen.push_back(action);
    return true;
}

}  // namespace parlor::catan
