#include "monopoly/table/panels/context.hpp"
#include "monopoly/text/prompts.hpp"

#include <fmt/core.h>

#include "monopoly/rules/names.hpp"
#include "monopoly/text/destinations.hpp"
#include "monopoly/text/tooltips.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

std::optional<ui::Key> key_for(Verb verb) {
    if (verb == Verb::buy || verb == Verb::accept || verb == Verb::bid) return ui::Key::y;
    if (verb == Verb::decline || verb == Verb::reject || verb == Verb::pass) return ui::Key::n;
    return std::nullopt;
}

bool takes_a_typed_sum(Verb verb) {
    return verb == Verb::bid || verb == Verb::offer || verb == Verb::counter;
}

/// The seat that builds, sells, mortgages or lifts a mortgage in this moment, or Seat::none.
Seat owner_at_work(const Moment* moment) {
    if (const auto* built = showing<event::Built>(moment)) return built->seat;
    if (const auto* sold = showing<event::Sold>(moment)) return sold->seat;
    if (const auto* mortgaged = showing<event::Mortgaged>(moment)) return mortgaged->seat;
    const auto* lifted = showing<event::Unmortgaged>(moment);
    return lifted != nullptr ? lifted->seat : Seat::none;
}

}  // namespace

std::optional<Seat> PanelContext::asked() const {
    if (decider == Seat::none || (on_its_way && !names_square(on_its_way->verb))) return std::nullopt;
    return timeline.idle() || owner_at_work(timeline.current()) == decider ? std::optional(decider)
                                                                           : std::nullopt;
}

Message PanelContext::busy() const {
    if (paused) return halt.empty() ? disabled::paused : halt;
    if (decider == Seat::none) return disabled::not_your_move;
    return asked() ? Phrase{} : disabled::move_in_progress;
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

SquareSet PanelContext::open_destinations() const {
    return busy().empty() ? destinations(live) : SquareSet{};
}

void PanelContext::open_trade(const Offer& terms) {
    // The keyboard's focus starts afresh on the trade.
    ui::change_meaning(kit);
    panels.draft = terms;
    panels.popover.reset();
}

bool PanelContext::button(std::string_view id, ui::Rect rect, const Message& label, const Action& action,
                          ui::Tone tone, const Message& tip) {
    if (!ui::button(kit, id, rect, label, {tone, refusal(action), tip, key_for(action.verb)}) ||
        !chosen.empty())
        return false;
    chosen.push_back(action);
    return true;
}

void PanelContext::property_button(ui::Rect rect, Verb verb, Square deed, ui::Tone tone) {
    PARLOR_ASSERT(names_square(verb));
    constexpr float roomy_width = 200;
    button(fmt::format("{}.{}", name_in(verb_names, verb), deed), rect,
           property_label(game.rules, live, verb, deed, rect.width >= roomy_width), {verb, deed}, tone);
}

void PanelContext::small_deed(ui::Rect rect, Square deed) {
    cards.deed(kit, rect, shown, deed);
    if (ui::visit(kit, fmt::format("card.{}", deed), rect)) hovered = {deed, rect.centre()};
}

std::vector<Square> by_group(const Board& board, SquareSet deeds) {
    std::vector<Square> ordered;
    for (const SquareSet group : board.groups) {
        for (const Square deed : deeds& group) ordered.push_back(deed);
    }
    return ordered;
}

}  // namespace parlor::monopoly
