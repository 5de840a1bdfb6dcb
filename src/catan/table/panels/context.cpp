#include "catan/table/panels/context.hpp"

#include "catan/rules/names.hpp"
#include "parlor/catan/rules.hpp"
#include "ui/input.hpp"

namespace parlor::catan {
namespace {

View view_at(const PanelContext& context) {
    return {context.shown, context.asked,
            context.hands[context.asked].value_or(Hand{context.spendable(context.asked)})};
}

}  // namespace

Message PanelContext::busy() const {
    if (paused) return "The game is paused.";
    if (shown.winner != Seat::none) return "The game is over.";
    if (privacy.behind_curtain() != Seat::none) return "Take the screen and show your hand first.";
    if (asked != Seat::none) return "";
    return shown.turn == privacy.holder() ? "Wait for the move to finish." : "It is another player's move.";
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

bool PanelContext::backs_out() {
    return ui::table_pointer(kit).right_clicked || ui::take_key(kit, ui::Key::escape);
}

bool PanelContext::button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                          ui::Tone tone) {
    if (!ui::button(kit, id, rect, label, {tone, refusal(action)}) || !chosen.empty()) return false;
    chosen.push_back(action);
    return true;
}

Verdict check_reply(const Rules& rules, const PublicState& state, Seat seat, const Cards& cards,
                    const Action& reply) {
    View view{state, seat, {cards}};
    view.tasks.clear();
    view.tasks.push_back({Prompt::trade, seat});
    return check(rules, view, reply);
}

}  // namespace parlor::catan
