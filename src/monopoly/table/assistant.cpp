#include "monopoly/table/assistant.hpp"

#include <algorithm>

#include "monopoly/bots/advice.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

constexpr Money bidding_step = 10;

}  // namespace

std::optional<Action> BiddingAgent::move(const Rules& rules, const State& state) const {
    const auto* auction = state.waiting_for<task::Auction>();
    if (auction == nullptr) return std::nullopt;
    if (raisable(rules, state, auction->asked) <= auction->high_bid) return Action{Verb::pass};

    const std::optional<Money> limit = limits_[auction->asked];
    if (!limit) return std::nullopt;
    const Money bid =
        std::min({auction->high_bid + bidding_step, *limit, state.players[auction->asked].cash});
    return bid > auction->high_bid ? Action{.verb = Verb::bid, .amount = bid} : Action{Verb::pass};
}

Square buildable_street(const Rules& rules, const State& state, Seat seat) {
    for (const Square deed : state.players[seat].deeds) {
        if (!check(rules, state, seat, {Verb::build, deed})) return deed;
    }
    return no_square;
}

std::vector<Action> plan_to_raise(const Rules& rules, State state, Money wanted) {
    const Seat seat = pending(state).seat;
    std::vector<Action> plan;
    if (raisable(rules, state, seat) < wanted) return plan;
    while (const std::optional<Action> step = next_raise(rules, state, seat, wanted)) {
        apply(rules, state, *step);
        plan.push_back(*step);
    }
    return plan;
}

}  // namespace parlor::monopoly
