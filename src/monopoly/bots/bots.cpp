#include "parlor/monopoly/bots.hpp"

#include <algorithm>

#include "monopoly/bots/baseline.hpp"
#include "monopoly/bots/choose_move.hpp"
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

/// Plans as if the game had a limit at the round in which time is likely to be called.
[[gnu::noinline]] Decision<Action> move_against_the_clock(Rules rules, const State& state,
                                                          const Memory& memory, const Brief& brief,
                                                          int turns_left) {
    // A guess must never set off the play of the last round, which keeps nothing back.
    const int likely_last = state.round + std::max(2, 1 + turns_left / players_left(state));
    int& limit = rules.options.round_limit;
    limit = limit == 0 ? likely_last : std::min(limit, likely_last);
    return bots::choose_move(rules, state, memory, brief, bots::style_of(brief.level, state.seats));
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
    return bots::choose_move(rules, state, memory, brief, bots::style_of(brief.level, state.seats));
}

Weighing<Action> weigh(const Rules& rules, const View& view, const Memory& memory, const Brief& brief,
                       const std::optional<Action>& also) {
    Brief as_hard = brief;
    as_hard.level = Level::hard;
    const Decision<Action> best = decide(rules, view, memory, as_hard);
    Weighing<Action> moves{{best.action, best.reason}};
    if (also && *also != best.action) moves.push_back({*also, {}});
    return moves;
}

PerSeat<float> estimate_chances(const Rules& /*rules*/, const State& state) {
    PerSeat<float> chances;
    for (const Seat seat : SeatSet::first(state.seats)) chances[seat] = 1.F / state.seats;
    return chances;
}

}  // namespace parlor::monopoly
