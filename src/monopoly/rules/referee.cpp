#include "monopoly/rules/referee.hpp"

namespace parlor::monopoly {

void Referee::act(Seat seat, const Action& action) {
    switch (action.verb) {
        case Verb::roll: replace(task::Throw{}); break;
        case Verb::end_turn: end_turn(); break;
        case Verb::pay_fine:
            pay({seat, Seat::none, options_.jail_fine, Cause::jail_fine});
            release(event::Released::By::fine);
            break;
        case Verb::use_jail_card:
            hand_over_jail_cards(seat, Seat::none, 1);
            release(event::Released::By::card);
            break;
        case Verb::buy: {
            const Square square = pop<task::Buy>().square;
            buy(seat, square, board_[square].price, false);
            break;
        }
        case Verb::decline: {
            const Square square = pop<task::Buy>().square;
            emit(event::Declined{seat, square});
            if (options_.auctions) open_auction(square, seat);
            break;
        }
        case Verb::bid:
        case Verb::pass: answer_auction(seat, action); break;
        case Verb::build: build(seat, action.square); break;
        case Verb::sell_building: sell_building(seat, action.square); break;
        case Verb::sell_all: sell_all(seat, action.square); break;
        case Verb::mortgage: mortgage(seat, action.square); break;
        case Verb::unmortgage: unmortgage(seat, action.square); break;
        case Verb::done: pop<task::Lift>(); break;
        case Verb::offer: offer({seat, action.to, action.give, action.get}, most_counters); break;
        case Verb::counter: {
            const auto trade = pop<task::Trade>();
            offer({seat, trade.offer.from, action.give, action.get}, trade.counters_left - 1);
            break;
        }
        case Verb::accept: accept(); break;
        case Verb::reject: emit(event::Rejected{pop<task::Trade>().offer}); break;
        case Verb::pay_debt: pay(pop<task::Debt>().payment); break;
        case Verb::declare_bankruptcy: {
            const Payment debt = pop<task::Debt>().payment;
            go_bankrupt(seat, &debt);
            break;
        }
        case Verb::resign: go_bankrupt(seat, nullptr); break;
        case Verb::move: Referee(*this).take_chosen_move(action.steps); break;
    }
    run_automatic_tasks();
}

void Referee::resolve(const Outcome& outcome) {
    if (const Roll* roll = std::get_if<Roll>(&outcome)) {
        throw_landed(*roll);
    } else {
        play_card(std::get<Drawn>(outcome));
    }
    run_automatic_tasks();
}

void Referee::run_automatic_tasks() {
    while (!state_.tasks.empty() && is_automatic(state_.tasks.back())) {
        if (const auto* finished = std::get_if<task::FinishMove>(&state_.tasks.back())) {
            finish_move(finished->roll_again);
            return;
        }
        // The call is on a copy, so that this referee's members can stay in registers.
        Referee(*this).run_rare_task();
    }
}

void Referee::finish_move(bool roll_again) {
    if (roll_again && !mover().in_jail) {
        replace(task::StartRoll{});
    } else {
        replace(task::EndTurn{});
    }
}

[[gnu::noinline]] void Referee::run_rare_task() {
    if (state_.waiting_for<task::PassTurn>() != nullptr) {
        end_turn();
    } else if (state_.waiting_for<task::Charge>() != nullptr) {
        charge(pop<task::Charge>().payment);
    } else if (state_.waiting_for<task::LeaveJail>() != nullptr) {
        pop<task::LeaveJail>();
        release(event::Released::By::fine);
        move(state_.dice.sum());
    } else if (state_.waiting_for<task::BonusMove>() != nullptr) {
        take_bonus_move(pop<task::BonusMove>());
    } else {
        sell_estate(pop<task::SellEstate>());
    }
}

void Referee::end_turn() {
    using By = event::GameOver::By;
    if (options_.net_worth_goal > 0 && goal_winner(rules_, state_) != Seat::none) {
        finish(By::net_worth_goal);
        return;
    }
    const Seat next = next_playing(state_, state_.turn);
    if (next < state_.turn) {
        if (state_.round == last_round(rules_, state_)) {
            finish(state_.time_called ? By::time_limit : By::round_limit);
            return;
        }
        ++state_.round;
    }
    state_.turn = next;
    state_.doubles = 0;
    replace(task::StartRoll{});
    emit(event::TurnStarted{next});
}

void Referee::finish(event::GameOver::By by) {
    state_.tasks.clear();
    state_.winner = by == event::GameOver::By::last_player ? next_playing(state_, state_.turn)
                                                           : ranking(rules_, state_)[0];
    emit(event::GameOver{state_.winner, by});
}

}  // namespace parlor::monopoly
