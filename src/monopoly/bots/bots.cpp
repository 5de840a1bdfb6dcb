#include "parlor/monopoly/bots.hpp"

#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {

void remember(Memory& /*memory*/, Seat /*seat*/, const Event& /*event*/, const State& /*after*/) {}

std::optional<Action> next_raise(const Rules& rules, const State& state, Seat seat, Money wanted) {
    if (state.players[seat].cash >= wanted) return std::nullopt;
    for (const Verb verb : {Verb::mortgage, Verb::sell_building, Verb::sell_all}) {
        for (const Square deed : state.players[seat].deeds) {
            if (!check(rules, state, seat, {verb, deed})) return Action{verb, deed};
        }
    }
    return std::nullopt;
}

Decision<Action> decide(const Rules& rules, const View& view, const Memory& /*memory*/, Level /*level*/,
                        Random /*random*/) {
    const Actions actions = legal_actions(rules, view.state);
    for (const Verb verb : {Verb::pay_debt, Verb::declare_bankruptcy, Verb::buy, Verb::decline, Verb::pass,
                            Verb::reject, Verb::done, Verb::build, Verb::roll, Verb::end_turn}) {
        for (const Action& action : actions) {
            if (action.verb == verb) return {action, "it is the simplest move"};
        }
    }
    const Money debt = view.state.waiting_for<task::Debt>()->payment.amount;
    return {*next_raise(rules, view.state, view.seat, debt), "it raises the debt"};
}

}  // namespace parlor::monopoly
