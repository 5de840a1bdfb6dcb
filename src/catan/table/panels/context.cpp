#include "catan/table/panels/context.hpp"

#include "catan/feed/early.hpp"
#include "catan/text/prompts.hpp"
#include "parlor/catan/rules.hpp"
#include "parlor/core/assert.hpp"
#include "ui/input.hpp"

namespace parlor::catan {
namespace {

View view_at(const PanelContext& context) {
    PARLOR_ASSERT(context.asked != Seat::none);
    return {as_if_asked(context.shown, context.asked), context.asked,
            context.hands[context.asked].value_or(Hand{context.spendable(context.asked)})};
}

}  // namespace

Message PanelContext::halt() const {
    if (!paused) return {};
    return company.halt.empty() ? refusals::paused : company.halt;
}

Message PanelContext::busy() const {
    if (paused) return halt();
    if (shown.winner != Seat::none) return refusals::game_over;
    if (asked != Seat::none) return {};
    return plays_here(shown.turn) ? refusals::move_in_progress : refusals::not_your_move;
}

Cards PanelContext::spendable(Seat seat) const {
    Cards plenty;
    plenty.counts.fill(static_cast<std::int16_t>(shown.players[seat].hand_size));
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
    if (verdict) return verdict->message;
    // Everyone can count a hand that lies face down.
    const bool too_few = shown.prompt() == Prompt::main &&
                         cost_of(game.rules.costs, verb).size() > shown.players[asked].hand_size;
    return too_few ? refusals::too_few_cards : Phrase{};
}

Message PanelContext::refusal_of_reply(Seat seat, const Action& reply) const {
    if (paused) return halt();
    const Verdict verdict = check(game.rules, View{as_if_asked(shown, seat), seat, {spendable(seat)}}, reply);
    return verdict ? verdict->message : Phrase{};
}

bool PanelContext::backs_out() {
    if (backed_out) return false;
    backed_out = ui::table_pointer(kit).right_clicked || ui::take_key(kit, ui::Key::escape);
    return backed_out;
}

void PanelContext::choose(const Action& action) {
    if (chosen.empty()) chosen.push_back(action);
}

bool PanelContext::button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                          ui::Tone tone) {
    if (!ui::button(kit, id, rect, label, {tone, refusal(action)})) return false;
    choose(action);
    return true;
}

}  // namespace parlor::catan
