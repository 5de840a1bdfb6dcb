#include "parlor/monopoly/bots.hpp"

#include "monopoly/bots/baseline.hpp"
#include "monopoly/bots/choose_move.hpp"

namespace parlor::monopoly {
namespace {

[[gnu::noinline]] Decision<Action> random_move(const Rules& rules, const State& state, Random random) {
    Actions actions = legal_actions(rules, state);
    actions.erase_if(
        [](const Action& action) { return action.verb == Verb::accept || action.verb == Verb::resign; });
    Action action = actions[random.below(static_cast<int>(actions.size()))];
    if (action.verb == Verb::bid) {
        action.amount = random.between(action.amount, state.players[pending(state).seat].cash);
    }
    return {action};
}

}  // namespace

std::span<const Reason> all_reasons() {
    return bots::reason_list;
}

Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory, const Brief& brief) {
    const State& state = view.state;
    if (brief.level == Level::baseline) return bots::baseline_move(rules, view, memory, brief.left_in_peace);
    if (brief.level == Level::random) return random_move(rules, state, brief.random);
    return bots::choose_move(rules, state, memory, brief, bots::style_of(brief.level, state.seats));
}

}  // namespace parlor::monopoly
