#include "catan/bots/memory/world_sampling.hpp"

#include <algorithm>

#include "catan/bots/costs.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {
namespace {

/// Each turn that a card stays unplayed adds this much to its weight as a point card.
constexpr int point_weight_a_turn = 3;
constexpr int most_point_weight = 16;

template <class Kind>
Kind random_card(const Pile<Kind>& pile, Random& random) {
    return pile.nth(random.below(pile.size()));
}

PerSeat<Cards> pick_guess(const Memory& memory, Random& random) {
    if (memory.guesses.empty()) return {};
    float total = 0;
    for (const Memory::Guess& guess : memory.guesses) total += guess.chance;
    float left = random.real(0, total);
    for (const Memory::Guess& guess : memory.guesses) {
        left -= guess.chance;
        if (left < 0) return guess.hands;
    }
    return memory.guesses.back().hands;
}

/// Adds the cards that the offer on the table shows its maker and its takers to hold.
PerSeat<Cards> with_cards_shown(PerSeat<Cards> guess, const View& view) {
    const Bargain& bargain = view.bargain;
    if (bargain.asked.empty()) return guess;
    const auto show = [&](Seat seat, const Cards& cards) { guess[seat] += lacking(guess[seat], cards); };
    show(view.turn, bargain.offer.give);
    for (const Seat seat : bargain.willing) show(seat, bargain.answers[seat].get);
    return guess;
}

/// Deals the rivals' resources from the guess, corrected wherever it disagrees with the bank or a hand's
/// size.
void deal_resources(const Rules& rules, const View& view, const PerSeat<Cards>& guess, State& world,
                    Random& random) {
    Cards unseen = rules.supplies.bank - view.bank - view.hand.cards;
    for (const Seat rival : view.rivals_of(view.seat)) {
        Cards& hand = world.hands[rival].cards;
        for (const Resource kind : resources) hand[kind] = std::min<int>(guess[rival][kind], unseen[kind]);
        while (hand.size() > view.players[rival].hand_size) --hand[random_card(hand, random)];
        unseen -= hand;
    }
    for (const Seat rival : view.rivals_of(view.seat)) {
        Cards& hand = world.hands[rival].cards;
        while (hand.size() < view.players[rival].hand_size && !unseen.empty()) {
            const Cards card = Cards::of(random_card(unseen, random));
            hand += card;
            unseen -= card;
        }
    }
}

void deal_developments(const Rules& rules, const View& view, const Memory& memory, State& world,
                       Random& random) {
    Developments gone = memory.played;
    gone[Development::knight] = 0;
    for (const Player& player : view.players.values) gone[Development::knight] += player.knights;
    Developments& unseen = world.deck = rules.supplies.deck - gone - view.hand.developments;

    for (const Seat rival : view.rivals_of(view.seat)) {
        const int point_weight =
            std::min(1 + point_weight_a_turn * memory.turns_unplayed[rival], most_point_weight);
        for (int held = 0; held < view.players[rival].development_count && !unseen.empty(); ++held) {
            Developments odds = unseen;
            if (held < memory.unplayed_cards[rival]) odds[Development::victory_point] *= point_weight;
            const Development card = random_card(odds, random);
            --unseen[card];
            ++world.hands[rival].developments[card];
        }
    }
}

/// Swaps away any dealt point cards that would give a rival enough to win, since the game would then nearly
/// always be over.
void rule_out_hidden_wins(const Rules& rules, const View& view, State& world, Random& random) {
    for (const Seat rival : view.rivals_of(view.seat)) {
        Developments& held = world.hands[rival].developments;
        while (held[Development::victory_point] > 0 && points(world, rival) >= rules.options.points_to_win) {
            Developments others = world.deck;
            others[Development::victory_point] = 0;
            if (others.empty()) break;
            const Developments swap =
                Developments::of(random_card(others, random)) - Developments::of(Development::victory_point);
            held += swap;
            world.deck -= swap;
        }
    }
}

}  // namespace

State sample_world(const Rules& rules, const View& view, const Memory& memory, Random& random) {
    State world{static_cast<const PublicState&>(view)};
    deal_again(rules, view, memory, random, world);
    return world;
}

void deal_again(const Rules& rules, const View& view, const Memory& memory, Random& random, State& world) {
    world.hands = {};
    world.hands[view.seat] = view.hand;
    deal_resources(rules, view, with_cards_shown(pick_guess(memory, random), view), world, random);
    deal_developments(rules, view, memory, world, random);
    rule_out_hidden_wins(rules, view, world, random);
}

}  // namespace parlor::catan::bots
