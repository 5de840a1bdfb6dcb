#include "monopoly/table/panels/context.hpp"
#include "parlor/monopoly/rules.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

std::optional<ui::Key> key_for(Verb verb) {
    if (verb == Verb::buy || verb == Verb::accept) return ui::Key::y;
    if (verb == Verb::decline || verb == Verb::reject || verb == Verb::pass) return ui::Key::n;
    return std::nullopt;
}

bool takes_a_typed_sum(Verb verb) {
    return verb == Verb::bid || verb == Verb::offer || verb == Verb::counter;
}

}  // namespace

Message PanelContext::busy() const {
    if (paused) return "The game is paused.";
    if (decider == Seat::none) return "It is another player's move.";
    // The manager's own animations never hold up its next click.
    return asked() || panels.managing ? "" : "Wait for the move to finish.";
}

Message PanelContext::refusal(const Action& action) const {
    if (const Message reason = busy(); !reason.empty()) return reason;
    if (takes_a_typed_sum(action.verb) && !ui::number_refusal(kit).empty()) return ui::number_refusal(kit);
    const Verdict verdict = check(game.rules, live, pending(live).seat, action);
    return verdict ? verdict->message : Phrase{};
}

void PanelContext::open_trade(const Offer& terms) {
    // The keys go on from the trade's own panel.
    ui::change_meaning(kit);
    panels.draft = terms;
}

bool PanelContext::button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                          ui::Tone tone, const Message& tip) {
    if (!ui::button(kit, id, rect, label, {tone, refusal(action), tip, key_for(action.verb)}) ||
        !chosen.empty())
        return false;
    chosen.push_back(action);
    return true;
}

}  // namespace parlor::monopoly
