#include "catan/bots/counting.hpp"

#include <algorithm>
#include <vector>

#include "catan/bots/costs.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan::bots {
namespace {

using Guess = Memory::Guess;
using Guesses = decltype(Memory::guesses);

/// Drops the guesses that fail, unless all do, which only events that no game has made could bring about.
template <class Test>
void keep_those(Guesses& guesses, Test holds) {
    if (std::ranges::any_of(guesses, holds)) guesses.erase_if([&](const Guess& one) { return !holds(one); });
}

/// A guess that had no room for the cards is left with too large a hand, for `drop_misfits` to find.
void shows(Guesses& guesses, Seat seat, const Cards& cards) {
    for (Guess& guess : guesses) guess.hands[seat] += lacking(guess.hands[seat], cards);
}

void drop_misfits(Guesses& guesses, const PublicState& state) {
    if (guesses.size() == 1) return;
    keep_those(guesses, [&](const Guess& guess) {
        bool fits = true;
        for (const Seat seat : state.everyone())
            fits &= guess.hands[seat].size() <= state.players[seat].hand_size;
        return fits;
    });
}

void gains(Guesses& guesses, Seat seat, const Cards& cards) {
    for (Guess& guess : guesses) guess.hands[seat] += cards;
}

void swaps(Guesses& guesses, Seat seat, const Terms& terms) {
    shows(guesses, seat, terms.give);
    gains(guesses, seat, terms.get - terms.give);
}

void trade(Guesses& guesses, Seat seat, Seat partner, const Terms& terms) {
    swaps(guesses, seat, terms);
    swaps(guesses, partner, terms.reversed());
}

/// The least likely guesses that find no room become one, which keeps only what they agree on.
Guesses fitted(std::vector<Guess> all) {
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

void unseen_theft(Guesses& guesses, Seat thief, Seat victim, int hand_size) {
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
        // It may also have been a card of which nothing is known.
        steal({}, hand_size - hand.size());
    }
    guesses = fitted(std::move(next));
}

void monopolised(Guesses& guesses, const event::Monopolised& event, SeatSet rivals) {
    for (const Seat rival : rivals) {
        const int taken = event.taken[rival];
        keep_those(guesses, [&](const Guess& guess) { return guess.hands[rival][event.resource] <= taken; });
        for (Guess& guess : guesses) guess.hands[rival][event.resource] = 0;
        gains(guesses, event.seat, Cards::of(event.resource, taken));
    }
}

/// A card that is held turn after turn is more and more likely to be a point.
void turn_passes(Memory& memory, Seat next, const PublicState& state) {
    if (const Seat seat = memory.turn; seat != Seat::none) {
        const int playable = state.players[seat].development_count - memory.bought_this_turn;
        if (memory.played_this_turn) {
            memory.kept_back[seat] = std::min(memory.kept_back[seat], playable);
            if (memory.kept_back[seat] == 0) memory.unplayed_for[seat] = 0;
        } else if (playable > 0) {
            memory.kept_back[seat] = playable;
            ++memory.unplayed_for[seat];
        }
    }
    memory.turn = next;
    memory.bought_this_turn = 0;
    memory.played_this_turn = false;
}

}  // namespace

void count_cards(Memory& memory, const Event& event, const PublicState& after) {
    Guesses& guesses = memory.guesses;
    if (guesses.empty()) guesses.push_back({.chance = 1});
    const auto pays = [&](Seat seat, const Cards& cards) { swaps(guesses, seat, {.give = cards}); };
    std::visit(
        Overloaded{[&](const event::TurnStarted& e) { turn_passes(memory, e.seat, after); },
                   [&](const event::Produced& e) {
                       for (const Seat seat : after.everyone()) gains(guesses, seat, e.gains[seat]);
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
                           return unseen_theft(guesses, e.seat, e.victim,
                                               after.players[e.victim].hand_size + 1);
                       trade(guesses, e.seat, e.victim, {.get = Cards::of(*e.resource)});
                   },
                   [&](const event::PlentyTaken& e) { gains(guesses, e.seat, e.cards); },
                   [&](const event::Monopolised& e) { monopolised(guesses, e, after.rivals_of(e.seat)); },
                   [&](const event::BankTraded& e) { swaps(guesses, e.seat, e.terms); },
                   [&](const event::Traded& e) { trade(guesses, e.seat, e.partner, e.terms); },
                   [&](const event::Offered& e) { shows(guesses, e.seat, e.terms.give); },
                   [&](const event::Answered& e) {
                       if (e.answer != Verb::reject) shows(guesses, e.seat, e.terms.give);
                   },
                   [](const auto&) {}},
        event);
    drop_misfits(guesses, after);
}

void suppose_held(Memory& memory, Seat seat, const Cards& cards, const PublicState& state) {
    if (memory.guesses.empty()) memory.guesses.push_back({.chance = 1});
    shows(memory.guesses, seat, cards);
    drop_misfits(memory.guesses, state);
}

}  // namespace parlor::catan::bots
