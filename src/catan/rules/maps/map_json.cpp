#include "catan/rules/maps/map_json.hpp"

#include <nlohmann/json.hpp>

#include "catan/rules/names.hpp"

namespace parlor::catan {
namespace {

constexpr std::string_view map_format = "parlor-map";
constexpr int map_version = 1;

MapHex read_map_hex(const Field& entry) {
    entry.allow_only({"at", "terrain", "number"});
    MapHex hex{read_axial(entry["at"])};
    if (const auto terrain = entry.find("terrain")) hex.terrain = read_terrain(*terrain);
    if (const auto number = entry.find("number")) hex.number = read_number(*number);
    return hex;
}

MapHarbor read_map_harbor(const Field& entry) {
    entry.allow_only({"edge", "trade"});
    MapHarbor harbor{read_edge_place(entry["edge"])};
    if (const auto trade = entry.find("trade")) harbor.trade = Trade{read_trade(*trade)};
    return harbor;
}

Bag read_bag(const Field& field) {
    field.allow_only({"terrains", "numbers", "trades"});
    const auto entries = [&](std::string_view key) {
        const std::optional<Field> list = field.find(key);
        return list ? list->items(0, most_hexes) : std::vector<Field>{};
    };
    Bag bag;
    for (const Field& entry : entries("terrains")) bag.terrains.push_back(read_terrain(entry));
    for (const Field& entry : entries("numbers")) bag.numbers.push_back(read_number(entry));
    for (const Field& entry : entries("trades")) bag.trades.push_back({read_trade(entry)});
    return bag;
}

}  // namespace

Map read_painted_map(const Field& field) {
    Map map;
    for (const Field& entry : field["hexes"].items(0, most_hexes)) map.hexes.push_back(read_map_hex(entry));
    for (const Field& entry : field["harbors"].items(0, most_harbors))
        map.harbors.push_back(read_map_harbor(entry));
    return map;
}

Map read_map(const Field& document) {
    if (document["format"].text() != map_format) document.fail(msg("it is not a Parlor map"));
    document["version"].integer(1, map_version);
    document.allow_only({"format", "version", "title", "blurb", "seats", "hexes", "harbors", "bag"});
    Map map = read_painted_map(document);
    map.title = document["title"].text(80);
    if (const auto blurb = document.find("blurb")) map.blurb = blurb->text(400);
    if (const auto seats = document.find("seats")) {
        const std::vector<Field> range = seats->items(2, 2);
        map.fewest_seats = range[0].integer(min_seats, max_seats);
        map.most_seats = range[1].integer(map.fewest_seats, max_seats);
    }
    if (const auto bag = document.find("bag")) map.bag = read_bag(*bag);
    return map;
}

Json map_json(const Map& map) {
    Json json{{"format", map_format},   {"version", map_version},
              {"title", map.title},     {"seats", {map.fewest_seats, map.most_seats}},
              {"hexes", Json::array()}, {"harbors", Json::array()}};
    if (!map.blurb.empty()) json["blurb"] = map.blurb;
    for (const MapHex& hex : map.hexes) {
        Json& entry = json["hexes"].emplace_back(Json{{"at", axial_json(hex.at)}});
        if (hex.terrain) entry["terrain"] = name_in(terrain_names, *hex.terrain);
        if (hex.number) entry["number"] = *hex.number;
    }
    for (const MapHarbor& harbor : map.harbors) {
        Json& entry = json["harbors"].emplace_back(Json{{"edge", name_of(harbor.edge)}});
        if (harbor.trade) entry["trade"] = trade_name(harbor.trade->resource);
    }
    for (const Terrain terrain : map.bag.terrains)
        json["bag"]["terrains"].push_back(name_in(terrain_names, terrain));
    for (const int number : map.bag.numbers) json["bag"]["numbers"].push_back(number);
    for (const Trade& trade : map.bag.trades) json["bag"]["trades"].push_back(trade_name(trade.resource));
    return json;
}

}  // namespace parlor::catan
