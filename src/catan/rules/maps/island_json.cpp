#include <nlohmann/json.hpp>

#include <algorithm>

#include "catan/rules/maps/map_json.hpp"
#include "catan/rules/names.hpp"

namespace parlor::catan {
namespace {

Tiles read_tiles(const Grid& grid, const Field& list) {
    Tiles tiles;
    HexSet seen;
    for (const Field& entry : list.items(grid.hexes().size(), grid.hexes().size())) {
        entry.allow_only({"at", "terrain", "number"});
        const Hex hex = read_hex(grid, entry["at"]);
        if (seen.contains(hex)) entry["at"].fail(msg("this hex is listed twice"));
        seen.insert(hex);
        Tile& tile = tiles[hex];
        tile.terrain = read_terrain(entry["terrain"]);
        if (tile.yields()) tile.number = static_cast<std::uint8_t>(read_number(entry["number"]));
        if (!tile.yields() && entry.find("number")) entry["number"].fail(msg("the desert has no number"));
    }
    return tiles;
}

Harbors read_harbors(const Grid& grid, std::size_t count, const Field& list) {
    Harbors harbors;
    EdgeSet seen;
    for (const Field& entry : list.items(count, count)) {
        entry.allow_only({"edge", "trade"});
        const Field place = entry["edge"];
        const Edge edge = edge_named(grid, place.text(), place);
        if (grid[edge].hexes.size() != 1) place.fail(msg("a harbor must be on the coast"));
        if (seen.contains(edge)) place.fail(msg("this edge has a harbor already"));
        seen.insert(edge);
        harbors.push_back({edge, read_trade(entry["trade"])});
    }
    return harbors;
}

/// Whether the lists have the same values of one member, in any order.
template <class List, class Member>
bool same_mix(const List& one, const List& other, Member member) {
    return std::ranges::is_permutation(one, other, {}, member, member);
}

}  // namespace

Island rearranged(const Island& island, const Field& field) {
    Tiles tiles = island.tiles();
    if (const auto hexes = field.find("hexes")) {
        tiles = read_tiles(island.grid(), *hexes);
        if (!same_mix(tiles.values, island.tiles().values, &Tile::terrain))
            hexes->fail(msg("there are too many hexes of one terrain, and too few of another"));
        if (!same_mix(tiles.values, island.tiles().values, &Tile::number))
            hexes->fail(msg("there are too many tokens of one number, and too few of another"));
    }
    Harbors harbors = island.harbors();
    if (const auto list = field.find("harbors")) {
        harbors = read_harbors(island.grid(), harbors.size(), *list);
        if (!same_mix(harbors, island.harbors(), &Harbor::resource))
            list->fail(msg("there are too many harbors of one kind, and too few of another"));
    }
    return island.with(tiles, harbors);
}

Json island_json(const Island& island) {
    const Grid& grid = island.grid();
    Json json{{"harbors", Json::array()}};
    for (const Hex hex : grid.hexes()) {
        const Tile& tile = island[hex];
        json["hexes"].push_back({{"at", hex_json(grid, hex)},
                                 {"terrain", name_in(terrain_names, tile.terrain)},
                                 {"number", tile.yields() ? Json(tile.number) : Json()}});
    }
    for (const Harbor& harbor : island.harbors())
        json["harbors"].push_back(
            {{"edge", name_of(grid, harbor.edge)}, {"trade", trade_name(harbor.resource)}});
    return json;
}

}  // namespace parlor::catan
