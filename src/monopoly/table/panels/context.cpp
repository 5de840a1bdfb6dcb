#include "monopoly/table/panels/context.hpp"

#include "monopoly/text/tooltips.hpp"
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
    if (paused) return disabled::paused;
    if (decider == Seat::none) return disabled::not_your_move;
    // The manager's own animations never hold up its next click.
    return asked() || panels.managing ? Phrase{} : disabled::move_in_progress;
}

Message PanelContext::busy_or_bad_sum() const {
    const Message reason = busy();
    return reason.empty() ? ui::number_refusal(kit) : reason;
}

Message PanelContext::refusal(const Action& action) const {
    if (Message reason = takes_a_typed_sum(action.verb) ? busy_or_bad_sum() : busy(); !reason.empty())
        return reason;
    const Verdict verdict = check(game.rules, live, pending(live).seat, action);
    return verdict ? verdict->message : Phrase{};
}

void PanelContext::open_trade(const Offer& terms) {
    // The keyboard's focus starts afresh on the trade panel.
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
