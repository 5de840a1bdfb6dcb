// Finding cash at the least cost.
#include "monopoly/bots/raising.hpp"

#include <algorithm>

#include "monopoly/bots/advice.hpp"
#include "monopoly/bots/income.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace bots {
namespace {

/// How long a player usually goes without what they gave up.
constexpr float rounds_to_recover = 4;

/// The one way to get cash out of this deed now, if there is any.
std::optional<Action> way_to_raise(const Rules& rules, const State& state, Seat seat, Square deed) {
    const bool hotel = state.level(deed) == rules.options.hotel_level();
    Action action{state.level(deed) > 0 ? Verb::sell_building : Verb::mortgage, deed};
    if (hotel && check(rules, state, seat, action)) action.verb = Verb::sell_all;
    if (check(rules, state, seat, action)) return std::nullopt;
    return action;
}

/// The rent that is lost, and what it will cost on top of the cash raised to undo the step.
float harm_of(const Rules& rules, const State& before, const State& after, Seat seat, const Action& action) {
    const PerSquare<float>& odds = rules.board.landings;
    const SquareSet group = rules.board.group_of(action.square) & before.players[seat].deeds;
    const float rent = (income_of(rules, before, odds, group) - income_of(rules, after, odds, group)) *
                       (players_left(before) - 1) * rounds_to_recover;
    const float raised = after.players[seat].cash - before.players[seat].cash;
    if (action.verb != Verb::mortgage) return rent + raised;
    const bool stops_building = !whole_groups(rules.board, group).empty();
    return rent + rules.board[action.square].mortgage_fee() + (stops_building ? raised / 2 : 0);
}

}  // namespace

std::optional<Action> raise_from(const Rules& rules, const State& state, Seat seat, Money wanted,
                                 SquareSet deeds) {
    const Money shortfall = wanted - state.players[seat].cash;
    if (shortfall <= 0) return std::nullopt;
    std::optional<Action> best;
    float least = 0;
    for (const Square deed : deeds) {
        const std::optional<Action> action = way_to_raise(rules, state, seat, deed);
        if (!action) continue;
        State after = state;
        apply(rules, after, *action);
        // Cash beyond the shortfall counts for nothing, which keeps the overshoot small.
        const Money useful = std::clamp(after.players[seat].cash - state.players[seat].cash, 1, shortfall);
        const float harm = harm_of(rules, state, after, seat, *action) / useful;
        if (!best || harm < least) {
            best = action;
            least = harm;
        }
    }
    return best;
}

Action raise_by_rote(const Rules& rules, const State& state, Seat seat) {
    const auto cheapest = [&](SquareSet deeds) {
        Square best = deeds.front();
        for (const Square deed : deeds)
            best = rules.board[deed].price < rules.board[best].price ? deed : best;
        return best;
    };
    const SquareSet deeds = state.players[seat].deeds - state.mortgaged;
    const SquareSet whole = whole_groups(rules.board, state.players[seat].deeds);
    if (!whole.includes(deeds)) return {Verb::mortgage, cheapest(deeds - whole)};

    SquareSet built;
    for (const Square street : deeds) built |= state.level(street) > 0 ? SquareSet{street} : SquareSet{};
    while (!built.empty()) {
        const Square street = cheapest(built);
        const int level = state.level(street);
        if (level == rules.options.hotel_level()) {
            if (const auto action = way_to_raise(rules, state, seat, street)) return *action;
        } else if (level == levels_of(state, rules.board.group_of(street)).highest) {
            return {Verb::sell_building, street};
        }
        built.erase(street);
    }
    return {Verb::mortgage, cheapest(deeds)};
}

}  // namespace bots

std::optional<Action> next_raise(const Rules& rules, const State& state, Seat seat, Money wanted) {
    return bots::raise_from(rules, state, seat, wanted, state.players[seat].deeds);
}

}  // namespace parlor::monopoly
