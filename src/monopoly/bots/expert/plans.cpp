#include "monopoly/bots/expert/plans.hpp"

#include <algorithm>

#include "monopoly/bots/choose_move.hpp"
#include "monopoly/bots/decisions/investing.hpp"
#include "monopoly/bots/memory.hpp"
#include "monopoly/bots/search/bankruptcy_risk.hpp"
#include "monopoly/bots/search/lookahead.hpp"

namespace parlor::monopoly::bots {
namespace {

/// A group is built first if its streets are taken to be visited this many times as often as they are.
constexpr float favour = 4;

/// Every step that `invest` would take, with the position after each that spends money.
struct Investments {
    Move first;
    std::vector<State> stops;
};

Investments investments(const Situation& now, const Style& style, const PerSquare<float>& odds) {
    Investments plan;
    State state = now.state;
    MemorySink known(now.memory, now.seat);
    const Situation later{now.rules, state, now.seat, known.memory, style, odds, now.brief};
    for (bool begun = false; const auto step = invest(later); begun = true) {
        if (!begun) plan.first = *step;
        apply(now.rules, state, step->action, &known);
        if (step->action.verb != Verb::mortgage) plan.stops.push_back(state);
    }
    return plan;
}

class BuildingPlans {
public:
    explicit BuildingPlans(const Situation& now) : now_(now), bold_(now.style) {
        bold_.reserve = bold_.rent_reserve_turns = bold_.lifting_reserve = 0;
        bold_.looks_ahead = false;
    }

    Choices list() {
        const Investments usual = investments(now_, now_.style, now_.odds);
        const Move ending{{Verb::end_turn}, {}};
        add(usual.stops.empty() ? ending : usual.first,
            usual.stops.empty() ? now_.state : usual.stops.back());
        choices_.front().usual = true;
        add_depths(investments(now_, bold_, now_.odds));
        const SquareSet whole = whole_groups(now_.rules.board, now_.me().deeds);
        for (const SquareSet group : now_.rules.board.groups) {
            if (!group.meets(whole)) continue;
            PerSquare<float> odds = now_.odds;
            for (const Square street : group) odds[street] *= favour;
            add_depths(investments(now_, bold_, odds));
        }
        // Cash that was raised to build with is spent, or its fee would be wasted.
        if (!now_.turn().raised_to_invest) add(ending, now_.state);
        if (now_.turn().raised_to_invest && usual.stops.empty() && choices_.size() > 1)
            choices_.erase(choices_.begin());
        return std::move(choices_);
    }

private:
    void add(const Move& first, const State& stop) {
        const State ended = after_action(now_.rules, stop, {Verb::end_turn});
        const auto is_same = [&](const Choice& choice) { return choice.lines.front().state == ended; };
        if (std::ranges::none_of(choices_, is_same)) choices_.push_back({first, {{ended}}});
    }

    /// The bot decides again after each step, so a few depths are enough to show whether to take the first.
    void add_depths(const Investments& plan) {
        const int steps = std::ssize(plan.stops);
        for (const int depth : {1, steps / 2, steps - 1, steps}) {
            if (depth < 1 || depth > steps) continue;
            const State& stop = plan.stops[depth - 1];
            if (!risks_bankruptcy(now_, stop, now_.state)) add(plan.first, stop);
        }
    }

    const Situation& now_;
    Style bold_;
    Choices choices_;
};

}  // namespace

Choices building_choices(const Situation& now) {
    return BuildingPlans(now).list();
}

State carried_out(const Situation& now, const Action& action) {
    State state = now.state;
    MemorySink known(now.memory, now.seat);
    for (Action step = action; step.verb != Verb::offer;) {
        apply(now.rules, state, step, &known);
        if (!names_square(step.verb) || prompt(state) != prompt(now.state) || pending(state).seat != now.seat)
            break;
        step = move_in(now.in(state, known.memory)).action;
    }
    return state;
}

Choices settling_choices(const Situation& now, const Move& usual) {
    Choices choices{{usual, {{carried_out(now, usual.action)}}, 0, true}};
    const bool lifting = prompt(now.state) == Prompt::lift;
    for (const Action& action : legal_actions(now.rules, now.state)) {
        const bool deals_with_lift = action.verb == Verb::unmortgage || action.verb == Verb::done;
        if (!(lifting ? deals_with_lift : names_square(action.verb))) continue;
        const State settled = carried_out(now, action);
        const auto is_same = [&](const Choice& choice) { return choice.lines.front().state == settled; };
        if (std::ranges::any_of(choices, is_same)) continue;
        // A step is needless if all that it brought is left over.
        const Money brought =
            after_action(now.rules, now.state, action).players[now.seat].cash - now.me().cash;
        if (lifting || settled.players[now.seat].cash < brought)
            choices.push_back({{action, {}}, {{settled}}});
    }
    return choices;
}

}  // namespace parlor::monopoly::bots
