#include "monopoly/bots/search/quick_move.hpp"

#include "monopoly/bots/evaluation/income.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::monopoly::bots {
namespace {

/// This outweighs any sum of money on the board.
constexpr float merit_of_fate = 1e6F;
/// With this many houses on its rivals' streets, a player is glad to be in jail.
constexpr int houses_to_hide_from = 10;
/// The rent that a stay in jail saves for each of those houses.
constexpr int shelter_per_house = 10;

/// What a stay in jail would save the mover, or 0 while it is better to keep moving.
Money shelter_of_jail(const State& state) {
    int levels = levels_standing(state);
    for (const Square deed : state.players[state.turn].deeds) levels -= state.level(deed);
    return levels >= houses_to_hide_from ? levels * shelter_per_house : 0;
}

bool can_buy_at(const Rules& rules, const State& state, const Stop& stop) {
    return stop.for_sale &&
           funds_without_selling(rules, state, state.turn) + stop.wages >= rules.board[stop.square].price;
}

/// What the chance to buy a deed is worth, as a share of its price.
float bargain_of(DeedRole role) {
    switch (role) {
        case DeedRole::completes: return 3;
        case DeedRole::blocks: return 1.5F;
        case DeedRole::adds: return 1;
        default: return 0.6F;
    }
}

ListedReason reason_to_stop(const Rules& rules, const State& state, int steps) {
    const Stop stop = stop_after(rules, state, steps);
    if (fate_at(rules, state, stop) > 0) return why("reaches_goal");
    if (can_buy_at(rules, state, stop)) {
        const DeedRole role = role_of(rules.board, state, state.turn, stop.square);
        if (role == DeedRole::completes) return why("could_complete_group");
        return role == DeedRole::blocks ? why("could_block_group") : why("deed_for_sale");
    }
    if (stop.pot > 0) return why("wins_pot");
    if (rules.board[stop.square].kind == SquareKind::go_to_jail && shelter_of_jail(state) > 0)
        return why("jail_is_safer");
    const Money dearest = dearest_stop(rules, state);
    if (stop.wages > dearest) return why("collects_wages");
    if (stop.due < dearest) return stop.due == 0 ? why("nothing_to_pay") : why("avoids_dearer_square");
    return why("best_place_to_be");
}

}  // namespace

Stop stop_after(const Rules& rules, const State& state, int steps) {
    const Player& mover = state.players[state.turn];
    Stop stop{(mover.square + steps) % square_count};
    if (mover.square + steps >= square_count) {
        const bool doubled = rules.options.double_salary_on_go && stop.square == start_square;
        stop.wages = rules.options.salary * (doubled ? 2 : 1);
    }
    const SquareInfo& info = rules.board[stop.square];
    if (info.kind == SquareKind::tax) stop.due = info.price;
    if (info.kind == SquareKind::free_parking) stop.pot = state.pot;
    if (!info.is_deed()) return stop;
    const Seat owner = state.owner(stop.square);
    stop.for_sale = owner == Seat::none;
    stop.due = rent_due(rules, state, state.turn, stop.square, pips_of(state.dice));
    if (stop.due > 0) stop.payee = owner;
    return stop;
}

Money dearest_stop(const Rules& rules, const State& state) {
    Money dearest = 0;
    for (const int steps : move_choices(state.dice))
        dearest = std::max(dearest, stop_after(rules, state, steps).due);
    return dearest;
}

int fate_at(const Rules& rules, const State& state, const Stop& stop) {
    const Money change = stop.wages + stop.pot - stop.due;
    if (state.players[state.turn].cash + change < 0 && raisable(rules, state, state.turn) + change < 0)
        return -1;
    const Money goal = rules.options.net_worth_goal;
    if (goal == 0) return 0;
    const Money own = net_worth(rules, state, state.turn) + change;
    const Money theirs = stop.payee == Seat::none ? 0 : net_worth(rules, state, stop.payee) + stop.due;
    if (std::max(own, theirs) < goal) return 0;
    return own > theirs ? 1 : -1;
}

float quick_merit(const Rules& rules, const State& state, int steps) {
    const Stop stop = stop_after(rules, state, steps);
    const float sure = merit_of_fate * fate_at(rules, state, stop) + stop.wages + stop.pot - stop.due;
    if (state.round == last_round(rules, state)) return sure;

    // Each square of the present lap is a share of the next salary.
    const bool jailed = rules.board[stop.square].kind == SquareKind::go_to_jail;
    const float merit =
        sure + static_cast<float>((jailed ? jail_square : stop.square) * rules.options.salary) / square_count;
    if (jailed) return merit + shelter_of_jail(state) - rules.options.jail_fine;
    if (!can_buy_at(rules, state, stop)) return merit;
    return merit +
           rules.board[stop.square].price * bargain_of(role_of(rules.board, state, state.turn, stop.square));
}

int quick_steps(const Rules& rules, const State& state) {
    PARLOR_ASSERT(prompt(state) == Prompt::move);
    int best = 0;
    float most = 0;
    for (const int steps : move_choices(state.dice)) {
        const float merit = quick_merit(rules, state, steps);
        if (best == 0 || merit >= most) {
            best = steps;
            most = merit;
        }
    }
    return best;
}

Move explained_move(const Rules& rules, const State& state, int steps) {
    return {{.verb = Verb::move, .steps = steps}, reason_to_stop(rules, state, steps)};
}

}  // namespace parlor::monopoly::bots
