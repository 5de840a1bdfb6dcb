#include "catan/rules/edition.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "catan/rules/names.hpp"
#include "core/files.hpp"

namespace parlor::catan {
namespace {

Tiles read_tiles(const Field& list) {
    Tiles tiles;
    HexSet seen;
    for (const Field& entry : list.items(hex_count, hex_count)) {
        entry.allow_only({"at", "terrain", "number"});
        const Hex hex = read_hex(entry["at"]);
        if (seen.contains(hex)) entry["at"].fail(msg("this hex is listed twice"));
        seen.insert(hex);
        Tile& tile = tiles[hex];
        tile.terrain = static_cast<Terrain>(entry["terrain"].choice(terrain_names));
        if (tile.yields()) tile.number = static_cast<std::uint8_t>(entry["number"].integer(2, 12));
        if (tile.number == robber_roll) entry["number"].fail(msg("no hex has a 7"));
        if (!tile.yields() && entry.find("number")) entry["number"].fail(msg("the desert has no number"));
    }
    if (std::ranges::count(tiles.values, Terrain::desert, &Tile::terrain) != 1)
        list.fail(msg("an island has one desert"));
    return tiles;
}

Harbors read_harbors(const Field& list) {
    constexpr Names<6> trades{"brick", "lumber", "wool", "grain", "ore", "any"};
    Harbors harbors;
    EdgeSet seen;
    for (const Field& entry : list.items(harbor_count, harbor_count)) {
        entry.allow_only({"edge", "trade"});
        const Field place = entry["edge"];
        Harbor& harbor = harbors.at(seen.size());
        harbor.edge = edge_named(place.text(), place);
        if (grid[harbor.edge].hexes.size() != 1) place.fail(msg("a harbor must be on the coast"));
        if (seen.contains(harbor.edge)) place.fail(msg("this edge has a harbor already"));
        seen.insert(harbor.edge);
        const std::size_t trade = entry["trade"].choice(trades);
        if (trade < kind_count) harbor.resource = static_cast<Resource>(trade);
    }
    return harbors;
}

/// Whether the lists have the same values of one member, in any order.
template <class List, class Member>
bool same_mix(const List& one, const List& other, Member member) {
    return std::ranges::is_permutation(one, other, {}, member, member);
}

void read_island(const Field& document, Edition& edition) {
    document.allow_only({"hexes", "harbors"});
    edition.beginner_island = {read_tiles(document["hexes"]), read_harbors(document["harbors"])};
}

void read_supplies(const Field& document, Edition& edition) {
    document.allow_only({"bank", "deck", "pieces", "costs"});
    const Field pieces = document["pieces"];
    pieces.allow_only({"roads", "settlements", "cities"});
    // The opening needs two of each, and a long tangle of roads is slow to measure.
    edition.supplies = {read_resource_counts(document["bank"]), read_development_counts(document["deck"]),
                        pieces["roads"].integer(2, 24), pieces["settlements"].integer(2, 12),
                        pieces["cities"].integer(0, 12)};
    const Field costs = document["costs"];
    costs.allow_only({"road", "settlement", "city", "development"});
    const auto cost = [&](std::string_view of) {
        const Cards cards = read_resource_counts(costs[of]);
        if (cards.empty() || cards.size() > 5) costs[of].fail(msg("a cost is one to five cards"));
        return cards;
    };
    edition.costs = {cost("road"), cost("settlement"), cost("city"), cost("development")};
}

void read_theme(const Field& document, Edition& edition) {
    document.allow_only({"title", "robber", "deck", "cards", "awards"});
    Theme& theme = edition.theme;
    theme = {document["title"].text(80), document["robber"].text(80), document["deck"].text(80)};
    for (const Development card : developments) {
        const Field entry = document["cards"][name_in(development_names, card)];
        theme.cards[card] = {entry["name"].text(80), entry["text"].text(400)};
    }
    for (const Award award : {Award::longest_road, Award::largest_army})
        theme.awards[award] = document["awards"][name_in(award_names, award)].text(80);
}

struct EditionPart {
    const char* key;
    const char* file;
    void (*read)(const Field& document, Edition& edition);
};

constexpr std::array<EditionPart, 3> edition_parts{{{"tiles", "tiles.json", read_island},
                                                    {"supplies", "supplies.json", read_supplies},
                                                    {"theme", "themes/magpie-isle.json", read_theme}}};

/// Each file is read on its own first, so that a fault names the file that it is in.
Json load_standard_edition() {
    Json document;
    Edition edition;
    for (const EditionPart& part : edition_parts) {
        read_json_file(resource_path("data/catan") / part.file, [&](const Field& field) {
            part.read(field, edition);
            document[part.key] = field.json();
        });
    }
    return document;
}

}  // namespace

const Json& standard_edition_json() {
    static const Json document = load_standard_edition();
    return document;
}

const Edition& standard_edition() {
    static const Edition edition = read_edition(Field(standard_edition_json()));
    return edition;
}

Edition read_edition(const Field& document) {
    Edition edition;
    for (const EditionPart& part : edition_parts) part.read(document[part.key], edition);
    return edition;
}

Island rearranged(const Island& island, const Field& field) {
    Tiles tiles = island.tiles();
    if (const auto hexes = field.find("hexes")) {
        tiles = read_tiles(*hexes);
        if (!same_mix(tiles.values, island.tiles().values, &Tile::terrain))
            hexes->fail(msg("there are too many hexes of one terrain, and too few of another"));
        if (!same_mix(tiles.values, island.tiles().values, &Tile::number))
            hexes->fail(msg("there are too many tokens of one number, and too few of another"));
    }
    Harbors harbors = island.harbors();
    if (const auto list = field.find("harbors")) {
        harbors = read_harbors(*list);
        if (!same_mix(harbors, island.harbors(), &Harbor::resource))
            list->fail(msg("there are too many harbors of one kind, and too few of another"));
    }
    return {tiles, harbors};
}

Json island_json(const Island& island) {
    Json json;
    for (const Hex hex : HexSet::all()) {
        const Tile& tile = island[hex];
        json["hexes"].push_back({{"at", hex_json(hex)},
                                 {"terrain", name_in(terrain_names, tile.terrain)},
                                 {"number", tile.yields() ? Json(tile.number) : Json()}});
    }
    for (const Harbor& harbor : island.harbors()) {
        json["harbors"].push_back(
            {{"edge", name_of(harbor.edge)},
             {"trade", harbor.resource ? name_in(resource_names, *harbor.resource) : "any"}});
    }
    return json;
}

}  // namespace parlor::catan
