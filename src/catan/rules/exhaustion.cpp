#include "catan/rules/exhaustion.hpp"

#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

bool could_ever_settle(const Rules& rules, const PublicState& state, const Player& player) {
    if (player.settlements.size() >= rules.supplies.settlements) return false;
    const Grid& grid = rules.grid();
    const CornerSet blocked = all_buildings(state) - player.buildings();
    const EdgeSet free = grid.edges() - all_roads(state);
    CornerSet reach = grid.ends_of(player.roads) | player.buildings();
    for (int left = rules.supplies.roads - player.roads.size(); left > 0; --left)
        reach |= grid.ends_of(grid.edges_at(reach - blocked) & free);
    return reach.meets(open_corners(grid, state));
}

}  // namespace

bool has_nothing_left_to_buy(const Rules& rules, const PublicState& state) {
    if (state.deck_size > 0) return false;
    for (const Seat seat : state.everyone()) {
        const Player& player = state.players[seat];
        const bool has_a_city_to_build =
            !player.settlements.empty() && player.cities.size() < rules.supplies.cities;
        if (has_a_city_to_build || could_ever_settle(rules, state, player)) return false;
    }
    return true;
}

}  // namespace parlor::catan
