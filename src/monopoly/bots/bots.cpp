#include "parlor/monopoly/bots.hpp"

#include "monopoly/bots/baseline.hpp"
#include "monopoly/bots/player.hpp"

namespace parlor::monopoly {
namespace {

Action random_action(const Rules& rules, const View& view, Random random) {
    Actions actions = legal_actions(rules, view.state);
    actions.erase_if(
        [](const Action& action) { return action.verb == Verb::accept || action.verb == Verb::resign; });
    Action action = actions[random.below(static_cast<int>(actions.size()))];
    if (action.verb == Verb::bid) {
        action.amount = random.between(action.amount, view.state.players[view.seat].cash);
    }
    return action;
}

}  // namespace

Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory, const Brief& brief) {
    if (brief.level == Level::random)
        return {random_action(rules, view, brief.random), "it was picked at random"};
    if (brief.level == Level::baseline) return bots::baseline_move(rules, view, memory, brief.left_in_peace);
    return bots::choose_move(rules, view, memory, brief, bots::style_of(brief.level));
}

}  // namespace parlor::monopoly
