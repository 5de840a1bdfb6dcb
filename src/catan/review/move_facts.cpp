#include "catan/review/move_facts.hpp"

#include <algorithm>

#include "catan/text/dealings.hpp"
#include "parlor/catan/figures.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {
namespace {

int shortfall(const Cards& hand, const Cards& cost) {
    int lacking = 0;
    for (const Resource kind : resources) lacking += std::max(cost[kind] - hand[kind], 0);
    return lacking;
}

bool has_room_for(const Rules& rules, const View& view, Verb purchase) {
    const Player& player = view.players[view.seat];
    switch (purchase) {
        case Verb::build_city:
            return !player.settlements.empty() && player.cities.size() < rules.supplies.cities;
        case Verb::build_settlement:
            return player.settlements.size() < rules.supplies.settlements &&
                   !settlement_sites(rules.grid(), view, view.seat).empty();
        case Verb::buy_development: return view.deck_size > 0;
        default:
            return player.roads.size() < rules.supplies.roads &&
                   !road_sites(rules.grid(), view, view.seat).empty();
    }
}

}  // namespace

std::optional<Deal> deal_of(const View& view, const Action& action) {
    switch (action.verb) {
        case Verb::accept: return Deal{view.turn, view.bargain.offer.reversed()};
        case Verb::counter: return Deal{view.turn, action.terms};
        case Verb::confirm: return Deal{action.other, view.bargain.answers[action.other]};
        default: return std::nullopt;
    }
}

Cards income_of(const Rules& rules, const PublicState& state, Seat seat) {
    Cards income;
    for (const Corner corner : state.players[seat].buildings()) income += yield_of(rules.island, corner);
    for (const Corner corner : state.players[seat].cities) income += yield_of(rules.island, corner);
    return income;
}

int pips_at(const Rules& rules, const PublicState& state, Seat seat, Hex hex) {
    const Player& player = state.players[seat];
    const CornerSet corners = rules.grid()[hex].corners;
    return pips_of(rules.island[hex].number) *
           ((player.settlements & corners).size() + 2 * (player.cities & corners).size());
}

bool leads(const View& view, Seat rival) {
    int most = points(view, view.seat, view.hand);
    for (const Seat other : view.rivals_of(rival)) most = std::max(most, public_points(view, other));
    return public_points(view, rival) > most;
}

View view_after(const Rules& rules, const View& view, const Action& action) {
    State state{static_cast<const PublicState&>(view)};
    state.hands[view.seat] = view.hand;
    apply(rules, state, action);
    return view_of(state, view.seat);
}

Cards hand_after(const Rules& rules, const View& view, const Action& action) {
    const std::optional<Deal> deal = deal_of(view, action);
    const Terms terms = deal ? deal->terms : action.terms;
    const Cards cost = view.prompt() == Prompt::main ? cost_of(rules.costs, action.verb) : Cards{};
    return view.hand.cards - cost - terms.give + terms.get;
}

std::optional<Verb> purchase_needing(const Rules& rules, const View& view, const Cards& with,
                                     const Cards& without, int short_by) {
    for (const Verb purchase :
         {Verb::build_city, Verb::build_settlement, Verb::buy_development, Verb::build_road}) {
        const Cards cost = cost_of(rules.costs, purchase);
        const int lacking = shortfall(with, cost);
        if (lacking <= short_by && shortfall(without, cost) > lacking && has_room_for(rules, view, purchase))
            return purchase;
    }
    return std::nullopt;
}

std::optional<Corner> aim_of(const Rules& rules, const View& view, Edge road) {
    const Grid& grid = rules.grid();
    const Player& player = view.players[view.seat];
    const CornerSet reached = grid.ends_of(player.roads) | player.buildings();
    const auto [one, other] = grid[road].ends;
    const Corner end = reached.contains(one) ? other : one;
    if ((reached | all_buildings(view)).contains(end)) return std::nullopt;
    const CornerSet open = open_corners(grid, view);
    if (open.contains(end)) return end;
    std::optional<Corner> richest;
    for (const Corner beyond : (grid.ends_of(grid[end].edges - all_roads(view)) & open) - reached) {
        if (!richest || yield_of(rules.island, beyond).size() > yield_of(rules.island, *richest).size())
            richest = beyond;
    }
    return richest;
}

}  // namespace parlor::catan
