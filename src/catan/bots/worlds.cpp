#include "catan/bots/worlds.hpp"

#include <algorithm>

#include "catan/bots/steps.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {
namespace {

/// How much likelier a card is to be a point, for each turn that it has been kept back.
constexpr int suspicion_a_turn = 3;
constexpr int most_suspicion = 16;

template <class Kind>
Kind any_of(const Pile<Kind>& pile, Random& random) {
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

/// The guess gives way wherever it disagrees with the bank or with the size of a hand.
void deal_resources(const Rules& rules, const View& view, const PerSeat<Cards>& guess, State& world,
                    Random& random) {
    Cards unseen = rules.supplies.bank - view.bank - view.hand.cards;
    for (const Seat rival : view.rivals_of(view.seat)) {
        Cards& hand = world.hands[rival].cards;
        for (const Resource kind : resources) hand[kind] = std::min<int>(guess[rival][kind], unseen[kind]);
        while (hand.size() > view.players[rival].hand_size) --hand[any_of(hand, random)];
        unseen -= hand;
    }
    for (const Seat rival : view.rivals_of(view.seat)) {
        Cards& hand = world.hands[rival].cards;
        while (hand.size() < view.players[rival].hand_size && !unseen.empty()) {
            const Cards card = Cards::of(any_of(unseen, random));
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
        const int suspicion = std::min(1 + suspicion_a_turn * memory.unplayed_for[rival], most_suspicion);
        for (int held = 0; held < view.players[rival].development_count && !unseen.empty(); ++held) {
            Developments odds = unseen;
            if (held < memory.kept_back[rival]) odds[Development::victory_point] *= suspicion;
            const Development card = any_of(odds, random);
            --unseen[card];
            ++world.hands[rival].developments[card];
        }
    }
}

/// The game would be over, or would be at that seat's turn, if a rival had the points. They seldom do.
void rule_out_hidden_wins(const Rules& rules, const View& view, State& world, Random& random) {
    for (const Seat rival : view.rivals_of(view.seat)) {
        Developments& held = world.hands[rival].developments;
        while (held[Development::victory_point] > 0 && points(world, rival) >= rules.options.points_to_win) {
            Developments others = world.deck;
            others[Development::victory_point] = 0;
            if (others.empty()) break;
            const Developments swap =
                Developments::of(any_of(others, random)) - Developments::of(Development::victory_point);
            held += swap;
            world.deck -= swap;
        }
    }
}

}  // namespace

State sample_world(const Rules& rules, const View& view, const Memory& memory, Random& random) {
    State world{static_cast<const PublicState&>(view)};
    world.hands[view.seat] = view.hand;
    deal_resources(rules, view, with_cards_shown(pick_guess(memory, random), view), world, random);
    deal_developments(rules, view, memory, world, random);
    rule_out_hidden_wins(rules, view, world, random);
    return world;
}

}  // namespace parlor::catan::bots
