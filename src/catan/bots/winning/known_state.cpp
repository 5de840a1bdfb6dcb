#include "catan/bots/winning/known_state.hpp"

#include <algorithm>

#include "parlor/catan/rules.hpp"

namespace parlor::catan::bots {

KnownState::KnownState(const Rules& rules, const View& view, const Memory& memory)
    : state{static_cast<const PublicState&>(view)}, rivals(rules, view, memory) {
    state.hands[view.seat] = view.hand;
    // Points never leave the game, so those that the rivals have no room for are in the deck.
    int sure_points =
        rules.supplies.deck[Development::victory_point] - view.hand.developments[Development::victory_point];
    for (const Seat rival : view.rivals_of(view.seat)) sure_points -= view.players[rival].development_count;
    non_points = view.deck_size - std::clamp(sure_points, 0, view.deck_size);
}

KnownState::KnownState(const State& world, Seat seat)
    : state(world), rivals(world, seat), non_points(world.deck_size) {
    non_points -= std::clamp<int>(world.deck[Development::victory_point], 0, world.deck_size);
}

void KnownState::roll(const Rules& rules, Roll dice) {
    const PerSeat<Hand> before = state.hands;
    apply(rules, state, dice);
    for (const Seat rival : state.rivals_of(state.turn))
        rivals.add(rival, state.hands[rival].cards - before[rival].cards);
}

void KnownState::trade(Seat partner, const Terms& terms) {
    rivals.remove(partner, terms.get);
    rivals.add(partner, terms.give);
    state.hands[state.turn].cards += terms.get - terms.give;
    state.players[state.turn].hand_size += terms.get.size() - terms.give.size();
    state.players[partner].hand_size -= terms.get.size() - terms.give.size();
}

}  // namespace parlor::catan::bots
