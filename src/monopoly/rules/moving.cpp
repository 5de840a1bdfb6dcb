// Dice, moves, landings and jail.
#include "monopoly/rules/referee.hpp"

namespace parlor::monopoly {

void Referee::throw_landed(Roll roll) {
    const bool for_utility = std::get<task::Throw>(state_.tasks.back()).for_utility;
    state_.dice = roll;
    // A saved game does not say which of the two bonus faces came up.
    if (roll.third != 0) state_.dice = with_speed(roll, speed_of(roll));
    if (for_utility) {
        state_.tasks.pop_back();
        emit(event::Rolled{state_.turn, roll, true});
        Rent rent = rent_of(rules_, state_, mover().square, roll.sum());
        rent.multiplier = card_utility_multiplier;
        rent.by_card = true;
        charge_rent(rent);
    } else if (mover().in_jail) {
        roll_in_jail(roll);
    } else {
        roll_freely(roll);
    }
}

void Referee::roll_freely(Roll roll) {
    const bool doubles = counts_as_doubles(roll);
    replace(task::FinishMove{.roll_again = doubles});
    emit(event::Rolled{state_.turn, roll, false});
    state_.doubles += static_cast<int>(doubles);
    if (state_.doubles == doubles_to_jail && doubles) {
        send_to_jail(true);
    } else if (roll.third != 0) {
        Referee(*this).follow_speed_die(roll);
    } else {
        move(roll.sum());
    }
}

void Referee::roll_in_jail(Roll roll) {
    replace(task::FinishMove{.roll_again = false});
    emit(event::Rolled{state_.turn, roll, false});
    if (roll.doubles()) {
        release(event::Released::By::doubles);
        move(roll.sum());
        return;
    }
    ++mover().jail_turns;
    emit(event::StayedInJail{state_.turn});
    if (mover().jail_turns == rolls_in_jail) {
        push(task::LeaveJail{});
        charge({state_.turn, Seat::none, options_.jail_fine, Cause::jail_fine});
    }
}

void Referee::move(int steps, Arrival arrival) {
    advance(steps, event::Moved::By::ordinary);
    land(arrival);
}

void Referee::advance(int steps, event::Moved::By by) {
    const Square from = mover().square;
    const Square ahead = from + steps + (steps < 0 ? square_count : 0);
    mover().square = ahead >= square_count ? ahead - square_count : ahead;
    emit(event::Moved{state_.turn, from, steps, by});
    if (from + steps >= square_count) pay_salary();
}

void Referee::pay_salary() {
    Player& player = mover();
    const bool doubled = options_.double_salary_on_go && player.square == start_square;
    pay({Seat::none, state_.turn, doubled ? 2 * options_.salary : options_.salary, Cause::salary});
    if (player.first_lap || player.speed_die != options_.speed_die) {
        player.first_lap = false;
        player.speed_die = options_.speed_die;
        emit(event::FirstLapDone{state_.turn});
    }
}

void Referee::land(Arrival arrival) {
    const Square square = mover().square;
    switch (board_[square].kind) {
        case SquareKind::street:
        case SquareKind::railroad:
        case SquareKind::utility: land_on_deed(arrival, pips_of(state_.dice)); break;
        case SquareKind::tax:
            charge({state_.turn, Seat::none, board_[square].price, Cause::tax, square});
            break;
        case SquareKind::chance: start_draw(Deck::chance); break;
        case SquareKind::chest: start_draw(Deck::chest); break;
        case SquareKind::go_to_jail: send_to_jail(false); break;
        case SquareKind::free_parking:
            if (state_.pot > 0) pay({Seat::none, state_.turn, state_.pot, Cause::pot, square});
            break;
        case SquareKind::go:
        case SquareKind::jail: break;
    }
}

void Referee::land_on_deed(Arrival arrival, int pips) {
    const Square square = mover().square;
    const Seat owner = state_.owner(square);
    if (owner == state_.turn) return;
    if (owner == Seat::none && mover().first_lap) {
        emit(event::TooSoonToBuy{state_.turn, square});
    } else if (owner == Seat::none) {
        push(task::Buy{square});
    } else if (!earns_rent(rules_, state_, square)) {
        emit(event::RentWaived{state_.turn, square});
    } else if (arrival == Arrival::by_next_card && board_[square].kind == SquareKind::utility) {
        push(task::Throw{.for_utility = true});
    } else {
        Rent rent = rent_of(rules_, state_, square, pips);
        rent.by_card = arrival == Arrival::by_next_card;
        if (rent.by_card) rent.multiplier = 2;
        charge_rent(rent);
    }
}

void Referee::charge_rent(const Rent& rent) {
    const Square square = mover().square;
    emit(event::RentDue{state_.turn, square, rent});
    charge({state_.turn, state_.owner(square), rent.amount(), Cause::rent, square});
}

void Referee::send_to_jail(bool for_doubles) {
    const Square from = mover().square;
    mover().square = jail_square;
    mover().in_jail = true;
    emit(event::Jailed{state_.turn, from, for_doubles});
}

void Referee::release(event::Released::By by) {
    mover().in_jail = false;
    mover().jail_turns = 0;
    emit(event::Released{state_.turn, by});
}

}  // namespace parlor::monopoly
