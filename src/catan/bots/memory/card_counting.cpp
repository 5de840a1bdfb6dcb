#include "catan/bots/memory/card_counting.hpp"

#include <algorithm>
#include <vector>

#include "catan/bots/costs.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan::bots {
namespace {

using Guess = Memory::Guess;
using Guesses = decltype(Memory::guesses);

/// A new Memory has no guesses, and gets one that places no card.
Guesses& guesses_of(Memory& memory) {
    if (memory.guesses.empty()) memory.guesses.push_back({.chance = 1});
    return memory.guesses;
}

/// Drops the guesses that fail the test. If all fail, which takes impossible events, all are kept.
template <class Test>
void keep_guesses_if(Guesses& guesses, Test holds) {
    if (std::ranges::any_of(guesses, holds)) guesses.erase_if([&](const Guess& one) { return !holds(one); });
}

/// Adds the cards to each guess that lacks them. `drop_misfits` then drops any hand that this makes too
/// large.
void note_held(Guesses& guesses, Seat seat, const Cards& cards) {
    for (Guess& guess : guesses) guess.hands[seat] += lacking(guess.hands[seat], cards);
}

void drop_misfits(Guesses& guesses, const PublicState& state) {
    if (guesses.size() == 1) return;
    keep_guesses_if(guesses, [&](const Guess& guess) {
        bool fits = true;
        for (const Seat seat : state.everyone())
            fits &= guess.hands[seat].size() <= state.players[seat].hand_size;
        return fits;
    });
}

void note_gain(Guesses& guesses, Seat seat, const Cards& cards) {
    for (Guess& guess : guesses) guess.hands[seat] += cards;
}

void note_exchange(Guesses& guesses, Seat seat, const Terms& terms) {
    note_held(guesses, seat, terms.give);
    note_gain(guesses, seat, terms.get - terms.give);
}

void note_trade(Guesses& guesses, Seat seat, Seat partner, const Terms& terms) {
    note_exchange(guesses, seat, terms);
    note_exchange(guesses, partner, terms.reversed());
}

/// Merges the least likely guesses that do not fit into one, which keeps only the cards that they agree on.
Guesses merged_to_fit(std::vector<Guess> all) {
    if (all.size() > Guesses::capacity) std::ranges::stable_sort(all, std::greater{}, &Guess::chance);
    Guesses guesses;
    for (const Guess& guess : all) {
        if (guesses.size() < Guesses::capacity) {
            guesses.push_back(guess);
            continue;
        }
        Guess& rest = guesses.back();
        rest.chance += guess.chance;
        for (const Seat seat : SeatSet::all())
            rest.hands[seat] -= lacking(guess.hands[seat], rest.hands[seat]);
    }
    return guesses;
}

void note_unseen_theft(Guesses& guesses, Seat thief, Seat victim, int hand_size) {
    float total = 0;
    for (const Guess& guess : guesses) total += guess.chance;
    std::vector<Guess> next;
    for (const Guess& guess : guesses) {
        const auto steal = [&](const Cards& card, int copies) {
            if (copies <= 0) return;
            Guess branch{guess.hands, guess.chance / total * copies / hand_size};
            branch.hands[victim] -= card;
            branch.hands[thief] += card;
            const auto same = std::ranges::find(next, branch.hands, &Guess::hands);
            if (same == next.end()) return next.push_back(branch);
            same->chance += branch.chance;
        };
        const Cards& hand = guess.hands[victim];
        for (const Resource kind : resources) steal(Cards::of(kind), hand[kind]);
        // The stolen card may also be one that the guess does not place.
        steal({}, hand_size - hand.size());
    }
    guesses = merged_to_fit(std::move(next));
}

void note_monopoly(Guesses& guesses, const event::Monopolised& event, SeatSet rivals) {
    for (const Seat rival : rivals) {
        const int taken = event.taken[rival];
        keep_guesses_if(guesses,
                        [&](const Guess& guess) { return guess.hands[rival][event.resource] <= taken; });
        for (Guess& guess : guesses) guess.hands[rival][event.resource] = 0;
        note_gain(guesses, event.seat, Cards::of(event.resource, taken));
    }
}

/// Tracks unplayed development cards, since one that is held turn after turn is likely to be a point.
void note_new_turn(Memory& memory, Seat next, const PublicState& state) {
    if (const Seat seat = memory.turn; seat != Seat::none) {
        const int playable = state.players[seat].development_count - memory.bought_this_turn;
        if (memory.played_this_turn) {
            memory.unplayed_cards[seat] = std::min(memory.unplayed_cards[seat], playable);
            if (memory.unplayed_cards[seat] == 0) memory.turns_unplayed[seat] = 0;
        } else if (playable > 0) {
            memory.unplayed_cards[seat] = playable;
            ++memory.turns_unplayed[seat];
        }
    }
    memory.turn = next;
    memory.bought_this_turn = 0;
    memory.played_this_turn = false;
}

/// The commonest events show no card, or add the same cards to a hand and to every guess at it.
bool can_rule_out_a_guess(const Event& event) {
    const auto* answer = std::get_if<event::Answered>(&event);
    return !std::holds_alternative<event::TurnStarted>(event) &&
           !std::holds_alternative<event::Rolled>(event) && !std::holds_alternative<event::Produced>(event) &&
           !std::holds_alternative<event::OfferClosed>(event) &&
           (answer == nullptr || answer->answer != Verb::reject);
}

}  // namespace

void count_cards(Memory& memory, const Event& event, const PublicState& after) {
    Guesses& guesses = guesses_of(memory);
    const auto pays = [&](Seat seat, const Cards& cards) { note_exchange(guesses, seat, {.give = cards}); };
    std::visit(
        Overloaded{[&](const event::TurnStarted& e) { note_new_turn(memory, e.seat, after); },
                   [&](const event::Produced& e) {
                       for (const Seat seat : after.everyone()) {
                           if (e.gains[seat] != Cards{}) note_gain(guesses, seat, e.gains[seat]);
                       }
                   },
                   [&](const event::Discarded& e) { pays(e.seat, e.cards); },
                   [&](const event::RoadBuilt& e) { pays(e.seat, e.paid); },
                   [&](const event::SettlementBuilt& e) { pays(e.seat, e.paid); },
                   [&](const event::CityBuilt& e) { pays(e.seat, e.paid); },
                   [&](const event::CardBought& e) {
                       pays(e.seat, e.paid);
                       ++memory.bought_this_turn;
                   },
                   [&](const event::CardPlayed& e) {
                       ++memory.played[e.card];
                       memory.played_this_turn = true;
                   },
                   [&](const event::Stolen& e) {
                       if (!e.resource)
                           return note_unseen_theft(guesses, e.seat, e.victim,
                                                    after.players[e.victim].hand_size + 1);
                       note_trade(guesses, e.seat, e.victim, {.get = Cards::of(*e.resource)});
                   },
                   [&](const event::PlentyTaken& e) { note_gain(guesses, e.seat, e.cards); },
                   [&](const event::Monopolised& e) { note_monopoly(guesses, e, after.rivals_of(e.seat)); },
                   [&](const event::BankTraded& e) { note_exchange(guesses, e.seat, e.terms); },
                   [&](const event::Traded& e) { note_trade(guesses, e.seat, e.partner, e.terms); },
                   [&](const event::Offered& e) { note_held(guesses, e.seat, e.terms.give); },
                   [&](const event::Answered& e) {
                       if (e.answer != Verb::reject) note_held(guesses, e.seat, e.terms.give);
                   },
                   [](const auto&) {}},
        event);
    if (can_rule_out_a_guess(event)) drop_misfits(guesses, after);
}

void suppose_held(Memory& memory, Seat seat, const Cards& cards, const PublicState& state) {
    note_held(guesses_of(memory), seat, cards);
    drop_misfits(memory.guesses, state);
}

}  // namespace parlor::catan::bots
