#include "catan/rules/maps/map_faults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "catan/rules/maps/blueprint.hpp"
#include "catan/rules/maps/land.hpp"
#include "catan/rules/maps/survey.hpp"
#include "catan/rules/names.hpp"
#include "parlor/core/error.hpp"

namespace parlor::catan {
namespace {

using Finding = std::optional<MapFault>;

Arguments naming(Axial hex) {
    return {{"place", fmt::format("[{},{}]", hex.q, hex.r)}};
}

Arguments naming(EdgePlace edge) {
    return {{"place", name_of(edge)}};
}

bool is_token(int number) {
    return number >= 2 && number <= 12 && number != robber_roll;
}

bool is_terrain(Terrain terrain) {
    return terrain <= Terrain::desert;
}

bool is_trade(Trade trade) {
    return !trade.resource || std::ranges::find(resources, *trade.resource) != resources.end();
}

Finding limits_fault(const Map& map) {
    if (map.hexes.empty()) return MapFault{msg("the map has no land")};
    if (map.hexes.size() > most_hexes) {
        return MapFault{msg("an island has at most {most} hexes, not {found}",
                            {{"most", most_hexes}, {"found", std::ssize(map.hexes)}}),
                        map.hexes[most_hexes].at};
    }
    if (map.harbors.size() > most_harbors) {
        return MapFault{msg("an island has at most {most} harbors, not {found}",
                            {{"most", most_harbors}, {"found", std::ssize(map.harbors)}})};
    }
    if (map.fewest_seats < min_seats || map.most_seats > max_seats || map.fewest_seats > map.most_seats)
        return MapFault{msg("a map is for two to six players, with the smaller number first")};
    return std::nullopt;
}

Finding hex_fault(const Map& map, const MapHex& hex) {
    const auto here = [&](const Message& cause) { return MapFault{cause, hex.at}; };
    if (!within_reach(hex.at))
        return here(msg("the hex at {place} is too far from the centre", naming(hex.at)));
    if (std::ranges::count(map.hexes, hex.at, &MapHex::at) > 1)
        return here(msg("the hex at {place} is listed twice", naming(hex.at)));
    if (hex.terrain && !is_terrain(*hex.terrain))
        return here(msg("the hex at {place} is of an unknown kind", naming(hex.at)));
    if (hex.number && hex.terrain == Terrain::desert)
        return here(msg("the desert at {place} cannot have a number", naming(hex.at)));
    if (hex.number && !is_token(*hex.number))
        return here(msg("the number at {place} must be from 2 to 12, and not 7", naming(hex.at)));
    return std::nullopt;
}

HexSet land_joined_to(const Grid& grid, Hex start) {
    HexSet joined{start};
    for (HexSet added = joined; !added.empty();) {
        HexSet next;
        for (const Hex hex : added) next |= grid[hex].neighbours;
        added = next - joined;
        joined |= added;
    }
    return joined;
}

/// The hex that it names is not on the largest piece of land.
Finding separation_fault(const Grid& grid) {
    HexSet mainland;
    for (HexSet left = grid.hexes(); !left.empty();) {
        const HexSet piece = land_joined_to(grid, left.front());
        if (piece.size() > mainland.size()) mainland = piece;
        left = left - piece;
    }
    if (mainland == grid.hexes()) return std::nullopt;
    const Axial at = grid[(grid.hexes() - mainland).front()].at;
    return MapFault{
        msg("the hex at {place} is cut off from the rest of the land, and no road crosses water", naming(at)),
        at};
}

Finding harbor_fault(const Grid& grid, const MapHarbor& harbor, EdgeSet& earlier) {
    if (harbor.edge.side > Side::west) return MapFault{msg("a harbor is on an unknown side of its hex")};
    const auto here = [&](const Message& cause) { return MapFault{.cause = cause, .edge = harbor.edge}; };
    const std::optional<Edge> edge = grid.find(harbor.edge);
    if (!edge) return here(msg("the harbor at {place} is out at sea, not on the coast", naming(harbor.edge)));
    if (grid[*edge].hexes.size() > 1)
        return here(msg("the harbor at {place} is inland, not on the coast", naming(harbor.edge)));
    if (earlier.contains(*edge))
        return here(msg("the harbor at {place} is listed twice", naming(harbor.edge)));
    if (const EdgeSet touching = grid.edges_at(grid.ends_of({*edge})) & earlier; !touching.empty()) {
        return here(msg("the harbor at {place} shares a corner with the one at {other}",
                        {{"place", name_of(harbor.edge)}, {"other", name_of(grid, touching.front())}}));
    }
    if (harbor.trade && !is_trade(*harbor.trade))
        return here(msg("the harbor at {place} is of an unknown kind", naming(harbor.edge)));
    earlier.insert(*edge);
    return std::nullopt;
}

Finding points_fault(const Grid& grid, int seats, int points) {
    const int most = most_points_for(grid, seats);
    if (points <= most) return std::nullopt;
    return MapFault{msg("with {seats} players the land has room for a game to {most} points, not {points}",
                        {{"seats", seats}, {"most", most}, {"points", points}})};
}

/// What has room for the most seats that the map claims has room for fewer.
Finding room_fault(const Grid& grid, int seats) {
    if (opening_fits(grid, seats)) return points_fault(grid, seats, usual_points);
    return MapFault{
        msg("the land's {corners} corners are too few for {seats} players to be sure of placing "
            "their first settlements",
            {{"corners", grid.corners().size()}, {"seats", seats}})};
}

Finding bag_fault(const Map& map, const Survey& survey) {
    const Bag& bag = survey.bag;
    const auto sizes = [](std::int64_t needed, std::int64_t found) {
        return Arguments{{"needed", needed}, {"found", found}};
    };
    if (const int open = survey.open_terrains.size(); std::ssize(bag.terrains) != open)
        return MapFault{msg("the bag needs one terrain for each hex without one: {needed}, not {found}",
                            sizes(open, std::ssize(bag.terrains)))};
    if (survey.bag_deserts > survey.blank().size())
        return MapFault{msg("the bag has more deserts than there are hexes with no terrain and no number")};
    if (const int open = survey.open_numbers.size() - survey.bag_deserts; std::ssize(bag.numbers) != open)
        return MapFault{
            msg("the bag needs one number for each hex without one, except the deserts: {needed}, "
                "not {found}",
                sizes(open, std::ssize(bag.numbers)))};
    if (const auto open = std::ranges::count(
            map.harbors, false, [](const MapHarbor& harbor) { return harbor.trade.has_value(); });
        std::ssize(bag.trades) != open)
        return MapFault{msg("the bag needs one trade for each harbor without one: {needed}, not {found}",
                            sizes(open, std::ssize(bag.trades)))};
    if (!std::ranges::all_of(bag.numbers, is_token))
        return MapFault{msg("each number in the bag must be from 2 to 12, and not 7")};
    if (!std::ranges::all_of(bag.terrains, is_terrain) || !std::ranges::all_of(bag.trades, is_trade))
        return MapFault{msg("the bag has a piece of an unknown kind")};
    if (survey.bag_reds > survey.reds_apart.size())
        return MapFault{
            msg("the bag has too many 6s and 8s for the shuffle to keep apart: {found}, where it "
                "can manage {most}",
                {{"found", survey.bag_reds}, {"most", survey.reds_apart.size()}})};
    return std::nullopt;
}

Finding harvest_fault(const Map& map, const Bag& bag) {
    const auto hexes_of = [&](Terrain terrain) {
        return std::ranges::count(map.hexes, std::optional(terrain), &MapHex::terrain) +
               std::ranges::count(bag.terrains, terrain);
    };
    constexpr std::array<Phrase, kind_count> lacks{
        phrase("the map has no hills, so nobody can harvest brick"),
        phrase("the map has no forest, so nobody can harvest lumber"),
        phrase("the map has no pasture, so nobody can harvest wool"),
        phrase("the map has no fields, so nobody can harvest grain"),
        phrase("the map has no mountains, so nobody can harvest ore")};
    for (std::size_t terrain = 0; terrain < lacks.size(); ++terrain) {
        if (hexes_of(static_cast<Terrain>(terrain)) == 0) return MapFault{lacks.at(terrain)};
    }
    if (2 * hexes_of(Terrain::desert) > std::ssize(map.hexes))
        return MapFault{msg("more than half of the land is desert, which leaves too little to harvest")};
    return std::nullopt;
}

Finding surveyed_fault(const Map& map, const Survey& survey) {
    if (Finding fault = separation_fault(*survey.grid)) return fault;
    EdgeSet harbors;
    for (const MapHarbor& harbor : map.harbors) {
        if (Finding fault = harbor_fault(*survey.grid, harbor, harbors)) return fault;
    }
    if (Finding fault = room_fault(*survey.grid, map.most_seats)) return fault;
    if (Finding fault = bag_fault(map, survey)) return fault;
    return harvest_fault(map, survey.bag);
}

}  // namespace

std::optional<MapFault> find_map_fault(const Map& map) {
    if (Finding fault = limits_fault(map)) return fault;
    for (const MapHex& hex : map.hexes) {
        if (Finding fault = hex_fault(map, hex)) return fault;
    }
    try {
        return surveyed_fault(map, Survey(map));
    } catch (const Error& too_much_coast) {
        return MapFault{too_much_coast.message()};
    }
}

std::optional<MapFault> find_game_fault(const Blueprint& blueprint, int seats, int points_to_win) {
    const Map& map = blueprint.map();
    if (seats >= map.fewest_seats && seats <= map.most_seats)
        return points_fault(blueprint.in_order().grid(), seats, points_to_win);
    if (map.fewest_seats == map.most_seats)
        return MapFault{
            msg("the map is for {most} players, not {seats}", {{"most", map.most_seats}, {"seats", seats}})};
    return MapFault{msg("the map is for {fewest} to {most} players, not {seats}",
                        {{"fewest", map.fewest_seats}, {"most", map.most_seats}, {"seats", seats}})};
}

}  // namespace parlor::catan
