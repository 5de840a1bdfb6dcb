#include "monopoly/session/hosting.hpp"

#include "monopoly/bots/advice.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

std::vector<Action> plan_to_raise(const Rules& rules, State state, Money wanted) {
    const Seat seat = pending(state).seat;
    std::vector<Action> plan;
    if (raisable(rules, state, seat) < wanted) return plan;
    while (const std::optional<Action> step = next_raise(rules, state, seat, wanted)) {
        // A prompt that allows no raising refuses the first step.
        if (check(rules, state, seat, *step)) return {};
        apply(rules, state, *step);
        plan.push_back(*step);
    }
    return plan;
}

}  // namespace

Thinking<TableTypes::Answer> Hosted::think_about(const Types::Question& question, const Match<Game>& match,
                                                 const Setup& setup) {
    if (const auto* raising = std::get_if<RaisingQuestion>(&question)) {
        return
            [rules = match.rules(), state = match.state(), wanted = raising->wanted](const std::stop_token&) {
                return RaisingAnswer{wanted, plan_to_raise(rules, state, wanted)};
            };
    }
    const Offer& draft = std::get<TermsQuestion>(question).draft;
    if (draft.from != match.pending().seat || !match.state().playing(draft.to) ||
        !setup[draft.to].controller.is_bot())
        return nullptr;
    return [rules = match.rules(), state = match.state(), memory = match.memory_of(draft.to),
            level = setup[draft.to].controller.level(), draft](const std::stop_token& stop) {
        const Terms terms = terms_for(rules, state, memory, level, draft, stop);
        return TermsAnswer{draft, terms.offer, terms.reason};
    };
}

}  // namespace parlor::monopoly
