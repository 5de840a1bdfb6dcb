#include "catan/bots/decisions/near_winners.hpp"

#include <algorithm>

#include "parlor/catan/figures.hpp"

namespace parlor::catan::bots {
namespace {

/// No bot trades with a rival who is likely to be fewer than this many points from winning.
constexpr float dangerous_gap = 2.5F;

}  // namespace

SeatSet near_winners(const Rules& rules, const View& view, const Memory& memory) {
    // The estimate uses public counts, so that it does not vary from one sampled world to the next.
    // A card that is held is likelier to be a point than one in the deck, and more so once it is kept back.
    const Developments& deck = rules.supplies.deck;
    const float share = static_cast<float>(deck[Development::victory_point]) / std::max(deck.size(), 1);
    const float point_in_a_card = 1.5F * share;
    const float point_in_an_unplayed_card = 2 * share;
    SeatSet seats;
    for (const Seat rival : view.rivals_of(view.seat)) {
        const float likely = public_points(view, rival) +
                             point_in_a_card * view.players[rival].development_count +
                             point_in_an_unplayed_card * memory.unplayed_cards[rival];
        if (likely + dangerous_gap > rules.options.points_to_win) seats.insert(rival);
    }
    return seats;
}

}  // namespace parlor::catan::bots
