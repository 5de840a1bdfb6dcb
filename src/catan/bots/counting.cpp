#include "catan/bots/counting.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace parlor::catan::bots {
namespace {

using Guess = Memory::Guess;
using Guesses = decltype(Memory::guesses);

/// Drops the guesses that fail. If all do, the count was wrong (as in a game begun with hands already dealt),
/// and they are kept for what they say of the other cards.
template <class Test>
void keep_those(Guesses& guesses, Test holds) {
    if (std::ranges::any_of(guesses, holds)) guesses.erase_if([&](const Guess& one) { return !holds(one); });
}

void shows(Guesses& guesses, Seat seat, const Cards& cards) {
    keep_those(guesses, [&](const Guess& guess) { return guess.hands[seat].includes(cards); });
    for (Guess& guess : guesses) {
        Cards& hand = guess.hands[seat];
        for (const Resource kind : resources) hand[kind] = std::max<int>(hand[kind], cards[kind]);
    }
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

/// When there is no room, the least likely guess gives way.
void add(Guesses& guesses, const Guess& guess) {
    if (Guess* same = std::ranges::find(guesses, guess.hands, &Guess::hands); same != guesses.end()) {
        same->chance += guess.chance;
    } else if (guesses.size() < Guesses::capacity) {
        guesses.push_back(guess);
    } else if (Guess* least = std::ranges::min_element(guesses, {}, &Guess::chance);
               least->chance < guess.chance) {
        *least = guess;
    }
}

void unseen_theft(Guesses& guesses, Seat thief, Seat victim) {
    float total = 0;
    for (const Guess& guess : guesses) total += guess.chance;
    Guesses next;
    for (const Guess& guess : guesses) {
        const Cards& hand = guess.hands[victim];
        for (const Resource kind : resources) {
            if (hand[kind] == 0) continue;
            Guess branch{guess.hands, guess.chance / total * hand[kind] / hand.size()};
            --branch.hands[victim][kind];
            ++branch.hands[thief][kind];
            add(next, branch);
        }
    }
    if (!next.empty()) guesses = next;
}

void monopolised(Guesses& guesses, const event::Monopolised& event, SeatSet rivals) {
    for (const Seat rival : rivals) {
        const int taken = event.taken[rival];
        keep_those(guesses, [&](const Guess& guess) { return guess.hands[rival][event.resource] == taken; });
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
                       if (!e.resource) return unseen_theft(guesses, e.seat, e.victim);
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
}

}  // namespace parlor::catan::bots
