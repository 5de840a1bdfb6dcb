// The two decks.
#include "monopoly/rules/referee.hpp"

namespace parlor::monopoly {

void Referee::start_draw(Deck deck) {
    DeckState& pile = state_.deck(deck);
    if (pile.undrawn == 0) {
        pile.undrawn = DeckState{}.undrawn;
        if (pile.jail_card_holder != Seat::none) pile.undrawn ^= jail_card_bit(board_, deck);
        emit(event::Reshuffled{deck});
    }
    push(task::Draw{deck});
}

void Referee::play_card(Drawn drawn) {
    using Effect = Card::Effect;
    pop<task::Draw>();
    const Seat seat = state_.turn;
    const Square from = mover().square;
    const Card& card = board_.cards(drawn.deck)[drawn.card];
    DeckState& pile = state_.deck(drawn.deck);
    pile.undrawn ^= card_bit(drawn.card);
    if (card.effect == Effect::jail_free) pile.jail_card_holder = seat;
    emit(event::CardDrawn{seat, drawn});

    switch (card.effect) {
        case Effect::advance: move((card.amount - from + square_count) % square_count); break;
        case Effect::next_railroad:
            move(steps_to_next(board_, from, SquareKind::railroad), Arrival::by_next_card);
            break;
        case Effect::next_utility:
            move(steps_to_next(board_, from, SquareKind::utility), Arrival::by_next_card);
            break;
        case Effect::back: move(-card.amount); break;
        case Effect::go_to_jail: send_to_jail(false); break;
        case Effect::jail_free: break;
        case Effect::gain: pay({Seat::none, seat, card.amount, Cause::card}); break;
        case Effect::pay: charge({seat, Seat::none, card.amount, Cause::card}); break;
        case Effect::pay_each: charge_each_rival(card.amount, true); break;
        case Effect::collect_each: charge_each_rival(card.amount, false); break;
        case Effect::repairs: {
            const Buildings owned = buildings_on(rules_, state_, mover().deeds);
            charge(
                {seat, Seat::none, owned.houses * card.amount + owned.hotels * card.per_hotel, Cause::card});
            break;
        }
    }
}

void Referee::charge_each_rival(Money amount, bool drawer_pays) {
    // The last rival is pushed first, since the stack runs them in reverse.
    for (int offset = state_.seats - 1; offset > 0; --offset) {
        const Seat rival = seat_at((index(state_.turn) + offset) % state_.seats);
        if (!state_.playing(rival)) continue;
        push(task::Charge{
            {drawer_pays ? state_.turn : rival, drawer_pays ? rival : state_.turn, amount, Cause::card}});
    }
}

void Referee::hand_over_jail_cards(Seat from, Seat to, int count) {
    for (DeckState& pile : state_.decks) {
        if (count > 0 && pile.jail_card_holder == from) {
            pile.jail_card_holder = to;
            --count;
        }
    }
}

}  // namespace parlor::monopoly
