#include "monopoly/review/move_facts.hpp"

#include <algorithm>

#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

constexpr int usual_roll = 7;

}  // namespace

Square deed_on_sale(const State& state) {
    if (const auto* sale = state.waiting_for<task::Buy>()) return sale->square;
    const auto* auction = state.waiting_for<task::Auction>();
    return auction == nullptr ? no_square : auction->square;
}

SquareSet unsold_deeds(const Rules& rules, const State& state) {
    SquareSet unsold = rules.board.deeds;
    for (const Player& player : state.players.values) unsold = unsold - player.deeds;
    return unsold;
}

std::optional<Offer> deal_of(const View& view, const Action& action) {
    if (action.verb == Verb::offer) return Offer{view.seat, action.to, action.give, action.get};
    const auto* trade = view.state.waiting_for<task::Trade>();
    if (trade == nullptr) return std::nullopt;
    if (action.verb == Verb::counter) return Offer{view.seat, trade->offer.from, action.give, action.get};
    return action.verb == Verb::accept ? std::optional(trade->offer.turned_round()) : std::nullopt;
}

Square group_won_by(const Rules& rules, const State& state, const Offer& offer) {
    const SquareSet held = (state.players[offer.from].deeds - offer.give.deeds) | offer.get.deeds;
    Square dearest = no_square;
    for (const Square street : offer.get.deeds & rules.board.streets) {
        if (held.includes(rules.board.group_of(street))) dearest = street;
    }
    return dearest;
}

Money value_of(const Rules& rules, const State& state, const Bundle& bundle) {
    return bundle.cash + face_value(rules, state, bundle.deeds);
}

Money worst_rent(const Rules& rules, const State& state, Seat seat) {
    Money worst = 0;
    for (const Square deed : rules.board.deeds)
        worst = std::max(worst, rent_due(rules, state, seat, deed, usual_roll));
    return worst;
}

Money usual_rent(const Rules& rules, const State& state, Square deed) {
    return rent_of(rules, state, deed, usual_roll).amount();
}

}  // namespace parlor::monopoly
