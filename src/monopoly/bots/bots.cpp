#include "parlor/monopoly/bots.hpp"

#include <algorithm>

#include "monopoly/bots/baseline.hpp"
#include "monopoly/bots/choose_move.hpp"
#include "monopoly/bots/expert/chances.hpp"
#include "monopoly/bots/expert/expert.hpp"
#include "parlor/monopoly/figures.hpp"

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

/// Bots plan as if the game had a limit at the round in which time is likely to be called.
Rules against_the_clock(Rules rules, const State& state, int turns_left) {
    // A guess must never set off the play of the last round, which keeps nothing back.
    const int likely_last = state.round + std::max(2, 1 + turns_left / players_left(state));
    int& limit = rules.options.round_limit;
    limit = limit == 0 ? likely_last : std::min(limit, likely_last);
    return rules;
}

Decision<Action> move_of_level(const Rules& rules, const State& state, const Memory& memory,
                               const Brief& brief) {
    if (brief.level == Level::expert) return bots::expert_move(rules, state, memory, brief);
    return bots::choose_move(rules, state, memory, brief, bots::style_of(brief.level, state.seats));
}

[[gnu::noinline]] Decision<Action> move_against_the_clock(const Rules& rules, const State& state,
                                                          const Memory& memory, const Brief& brief,
                                                          int turns_left) {
    return move_of_level(against_the_clock(rules, state, turns_left), state, memory, brief);
}

}  // namespace

std::span<const Reason> all_reasons() {
    return bots::reason_list;
}

Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory, const Brief& brief) {
    const State& state = view.state;
    if (brief.level == Level::baseline) return bots::baseline_move(rules, view, memory, brief.left_in_peace);
    if (brief.level == Level::random) return random_move(rules, state, brief.random);
    if (brief.turns_left) return move_against_the_clock(rules, state, memory, brief, *brief.turns_left);
    return move_of_level(rules, state, memory, brief);
}

Weighing<Action> weigh(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                       const std::optional<Action>& also) {
    const Rules planned = brief.turns_left ? against_the_clock(rules, view.state, *brief.turns_left) : rules;
    return bots::weigh_moves(planned, view.state, memory, brief, also);
}

PerSeat<float> estimate_chances(const Rules& rules, const State& state) {
    return bots::Evaluator(rules).chances(state);
}

}  // namespace parlor::monopoly
