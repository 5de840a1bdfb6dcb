#include "monopoly/rules/auditor.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "core/overloaded.hpp"
#include "monopoly/rules/invariants.hpp"
#include "support/expect.hpp"

namespace parlor::monopoly::testing {
namespace {

constexpr std::size_t spare_tasks = 2;

unsigned jail_card_bit(const Board& board, Deck deck) {
    const auto& cards = board.cards(deck);
    return 1U << (std::ranges::find(cards, Card::Effect::jail_free, &Card::effect) - cards.begin());
}

}  // namespace

Auditor::Auditor(const Rules& rules, const State& start) : rules_(rules) {
    for (int at = 0; at < start.seats; ++at)
        cash_[seat_at(at)] = rules.options.starting_cash + (rules.options.speed_die ? 1000 : 0);
}

void Auditor::credit(Seat seat, Money amount) {
    if (seat != Seat::none) cash_[seat] += amount;
}

void Auditor::book(const Payment& payment) {
    expect(payment.amount > 0, "a payment is not positive");
    credit(payment.payer, -payment.amount);
    credit(payment.payee, payment.amount);
    const Cause cause = payment.cause;
    const bool for_pot = cause == Cause::tax || cause == Cause::jail_fine || cause == Cause::card;
    if (for_pot && payment.payee == Seat::none && rules_.options.free_parking_pot) pot_ += payment.amount;
    if (cause == Cause::salary) lapped_.insert(payment.payee);
    if (cause == Cause::pot) pot_ -= payment.amount;
}

void Auditor::book(const Offer& offer) {
    credit(offer.from, offer.get.cash - offer.give.cash);
    credit(offer.to, offer.give.cash - offer.get.cash);
}

void Auditor::book(const event::CardDrawn& drawn) {
    std::uint16_t& out = drawn_[static_cast<std::size_t>(drawn.drawn.deck)];
    expect((out >> drawn.drawn.card & 1) == 0, "a card was drawn twice");
    out |= 1U << drawn.drawn.card;
}

void Auditor::on_event(const Event& event, const State& after) {
    std::visit(Overloaded{[&](const event::Paid& paid) { book(paid.payment); },
                          [&](const event::Traded& traded) { book(traded.offer); },
                          [&](const event::CardDrawn& drawn) { book(drawn); },
                          [&](const event::Bought& bought) {
                              expect(rules_.options.first_lap_buying || lapped_.contains(bought.seat),
                                     "a deed was bought on the first lap");
                              credit(bought.seat, -bought.price);
                          },
                          [&](const event::Rolled& rolled) {
                              const bool speedy = rules_.options.speed_die && lapped_.contains(rolled.seat) &&
                                                  !rolled.for_utility && !after.players[rolled.seat].in_jail;
                              expect(rolled.roll.count() == (speedy ? 3 : 2), "the wrong dice were thrown");
                          },
                          [&](const event::Mortgaged& deed) { credit(deed.seat, deed.amount); },
                          [&](const event::Unmortgaged& deed) { credit(deed.seat, -deed.cost); },
                          [&](const event::Built& built) {
                              credit(built.seat, -built.cost);
                              ++levels_;
                          },
                          [&](const event::Sold& sold) {
                              credit(sold.seat, sold.refund);
                              levels_ -= sold.levels;
                          },
                          [&](const event::Reshuffled& refill) {
                              std::uint16_t& out = drawn_[static_cast<std::size_t>(refill.deck)];
                              expect(out == 0xFFFF, "a deck was refilled before it was empty");
                              const bool held = after.deck(refill.deck).jail_card_holder != Seat::none;
                              out = held ? jail_card_bit(rules_.board, refill.deck) : 0;
                          },
                          [](const auto&) {}},
               event);
    for (int at = 0; at < after.seats; ++at) {
        expect(after.players[seat_at(at)].cash >= 0, "cash is negative");
        expect(after.players[seat_at(at)].cash == cash_[seat_at(at)], "the events do not explain the cash");
    }
    expect(after.tasks.size() + spare_tasks <= after.tasks.capacity, "the task stack is nearly full");
}

void Auditor::audit(const State& state) const {
    if (const auto fault = find_fault(rules_, state)) throw std::logic_error(fault->english());
    for (int at = 0; at < state.seats; ++at) {
        expect(state.players[seat_at(at)].cash == cash_[seat_at(at)], "cash changed without an event");
    }
    expect(state.pot == pot_, "the events do not explain the pot");
    expect(state.tasks.size() + spare_tasks <= state.tasks.capacity, "the task stack is nearly full");
    audit_holdings(state);
    audit_cards(state);
    audit_choices(state);
}

void Auditor::audit_holdings(const State& state) const {
    int houses = 0;
    int hotels = 0;
    for (const int level : state.levels) {
        const bool hotel = level > rules_.options.houses_per_hotel;
        hotels += hotel ? 1 : 0;
        houses += hotel ? 0 : level;
    }
    const bool limited = rules_.options.limited_buildings;
    expect(state.bank_houses >= 0 && state.bank_houses == 32 - (limited ? houses : 0),
           "houses are not conserved");
    expect(state.bank_hotels >= 0 && state.bank_hotels == 12 - (limited ? hotels : 0),
           "hotels are not conserved");
    expect(std::accumulate(state.levels.begin(), state.levels.end(), 0) == levels_,
           "the events do not explain the buildings");
    SquareSet owned;
    for (const Player& player : state.players.values) {
        expect((owned & player.deeds).empty(), "a deed has two owners");
        owned = owned | player.deeds;
    }
    expect(owned.includes(state.mortgaged), "the Bank holds a mortgaged deed");
}

void Auditor::audit_cards(const State& state) const {
    for (const Deck deck : both_decks) {
        const DeckState& pile = state.deck(deck);
        const std::uint16_t out = drawn_[static_cast<std::size_t>(deck)];
        expect((pile.undrawn ^ out) == 0xFFFF, "cards are not conserved");
        if (pile.jail_card_holder == Seat::none) continue;
        expect(state.playing(pile.jail_card_holder), "a bankrupt holds a jail card");
        expect((out & jail_card_bit(rules_.board, deck)) != 0, "a held jail card is in its deck");
    }
}

void Auditor::audit_choices(const State& state) const {
    const Pending next = pending(state);
    const Actions listed = legal_actions(rules_, state);
    expect(state.playing(next.seat), "the game waits for a seat that is out");

    std::size_t legal = 0;
    const auto compare = [&](const Action& action) {
        if (check(rules_, state, next.seat, action)) return;
        ++legal;
        expect(std::ranges::find(listed, action) != listed.end(), "a legal action is not listed");
    };
    for (int number = 0; number < static_cast<int>(Verb::bid); ++number) {
        const auto verb = static_cast<Verb>(number);
        if (!names_square(verb)) compare({verb});
        for (Square square = 0; names_square(verb) && square < square_count; ++square)
            compare({verb, square});
    }
    if (const auto* auction = state.waiting_for<task::Auction>()) {
        compare({.verb = Verb::bid, .amount = auction->high_bid + 1});
    }
    for (int steps = 0; steps <= square_count && prompt(state) == Prompt::move; ++steps)
        compare({.verb = Verb::move, .steps = steps});
    expect(legal == listed.size(), "a listed action is not legal");
}

}  // namespace parlor::monopoly::testing
