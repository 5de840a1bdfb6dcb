// Payments, debts and bankruptcy.
#include "monopoly/rules/referee.hpp"

namespace parlor::monopoly {

void Referee::pay(const Payment& payment) {
    const Cause cause = payment.cause;
    if (payment.payer != Seat::none) state_.players[payment.payer].cash -= payment.amount;
    if (cause == Cause::pot) state_.pot -= payment.amount;
    if (payment.payee != Seat::none) {
        state_.players[payment.payee].cash += payment.amount;
    } else if (feeds_pot(options_, cause)) {
        state_.pot += payment.amount;
    }
    emit(event::Paid{payment});
}

void Referee::charge(const Payment& payment) {
    if (payment.amount == 0) return;
    if (state_.players[payment.payer].cash >= payment.amount) {
        pay(payment);
    } else {
        push(task::Debt{payment});
        emit(event::DebtOpened{payment});
    }
}

void Referee::go_bankrupt(Seat seat, const Payment* debt) {
    Player& player = state_.players[seat];
    const Seat creditor = debt != nullptr ? debt->payee : Seat::none;
    const bool cash_only = debt != nullptr && !creditor_inherits(options_, debt->cause);
    const Seat heir = cash_only ? Seat::none : creditor;
    const SquareSet estate = player.deeds;

    for (const Square deed : estate) {
        if (state_.level(deed) > 0) sell_all(seat, deed);
    }
    if (player.cash > 0) pay({seat, creditor, player.cash, Cause::estate});
    hand_over_deeds(seat, heir, estate);
    hand_over_jail_cards(seat, heir, state_.jail_cards(seat));
    const auto out_order = static_cast<std::uint8_t>(state_.seats - players_left(state_) + 1);
    player = {.square = player.square, .out_order = out_order};
    emit(event::WentBankrupt{seat, heir, debt == nullptr});

    if (players_left(state_) == 1) {
        finish(event::GameOver::By::last_player);
        return;
    }
    if (seat == state_.turn) {
        state_.tasks.clear();
        push(task::PassTurn{});
    }
    if (heir != Seat::none) {
        announce_groups(heir, estate);
        queue_fees_and_lift(heir, estate, true);
    } else if (options_.auctions && !estate.empty()) {
        push(task::SellEstate{seat, estate});
    }
}

void Referee::sell_estate(task::SellEstate estate) {
    const Square first = estate.deeds.front();
    estate.deeds.erase(first);
    if (!estate.deeds.empty()) push(estate);
    open_auction(first, next_playing(state_, estate.bankrupt));
}

}  // namespace parlor::monopoly
