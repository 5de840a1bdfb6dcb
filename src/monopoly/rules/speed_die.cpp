// What the speed die adds to a roll: the choice after a bus or triples, and the bonus move.
#include "monopoly/rules/referee.hpp"

namespace parlor::monopoly {

MoveChoices move_choices(Roll roll) {
    if (is_triples(roll)) return MoveChoices::all() - MoveChoices{0};
    if (speed_of(roll) == Speed::bus) return {roll.first, roll.second, roll.sum()};
    return {};
}

int bonus_steps(const Rules& rules, const State& state, Seat seat, Square from) {
    SquareSet unowned = rules.board.deeds;
    SquareSet charging;
    for (int at = 0; at < state.seats; ++at) {
        const Player& player = state.players[seat_at(at)];
        unowned = unowned - player.deeds;
        if (seat_at(at) != seat && (rules.options.rent_in_jail || !player.in_jail)) charging |= player.deeds;
    }
    unowned.erase(from);
    charging.erase(from);
    const SquareSet targets = unowned.empty() ? charging - state.mortgaged : unowned;
    if (targets.empty()) return 0;
    const SquareSet ahead = targets - SquareSet::first(from);
    return ahead.empty() ? targets.front() + square_count - from : ahead.front() - from;
}

[[gnu::noinline]] void Referee::follow_speed_die(Roll roll) {
    if (!move_choices(roll).empty()) {
        push(task::ChooseMove{});
        return;
    }
    if (speed_of(roll) == Speed::bonus) push(task::BonusMove{roll.sum()});
    move(pips_of(roll));
}

[[gnu::noinline]] void Referee::take_chosen_move(int steps) {
    pop<task::ChooseMove>();
    advance(steps, is_triples(state_.dice) ? event::Moved::By::triples : event::Moved::By::bus);
    land(Arrival::ordinary);
}

void Referee::take_bonus_move(task::BonusMove bonus) {
    if (mover().in_jail) return;
    const int steps = bonus_steps(rules_, state_, state_.turn, mover().square);
    if (steps == 0) {
        emit(event::NoBonusMove{state_.turn});
        return;
    }
    advance(steps, event::Moved::By::bonus);
    land_on_deed(Arrival::ordinary, bonus.pips);
}

}  // namespace parlor::monopoly
