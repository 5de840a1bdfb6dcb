#include "catan/rules/maps/map_json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "catan/rules/maps/land.hpp"
#include "catan/rules/names.hpp"
#include "core/spelling.hpp"
#include "core/typed_field.hpp"
#include "core/typed_number.hpp"

namespace parlor::catan {
namespace {

constexpr std::string_view map_format = "parlor-map";
constexpr int map_version = 1;

/// In the order of `edges_round`.
constexpr Names<6> typed_side_names{"ne", "e", "se", "sw", "w", "nw"};

/// Text such as "2, -1", or nothing if it is not two numbers within reach.
std::optional<Axial> typed_axial(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos || comma != text.rfind(',')) return std::nullopt;
    const auto axis = [](std::string_view typed) {
        return static_cast<int>(read_typed_number(typed, -farthest_name, farthest_name));
    };
    try {
        return Axial{axis(text.substr(0, comma)), axis(text.substr(comma + 1))};
    } catch (const NumberError&) {
        return std::nullopt;
    }
}

Axial read_typed_hex(const Field& field) {
    if (field.json().is_string()) {
        if (const std::optional<Axial> at = typed_axial(field.text())) return *at;
        field.fail(
            msg("{name} is not the place of a hex, such as [2, -1]", {{"name", in_quotes(field.text())}}));
    }
    const std::vector<Field> axes = field.items(2, 2);
    return {typed_integer(axes[0], -farthest_axis, farthest_axis),
            typed_integer(axes[1], -farthest_axis, farthest_axis)};
}

/// Any of a hex's six sides will do, although the protocol names an edge by only three.
EdgePlace read_typed_edge(const Field& field) {
    const std::string_view name = field.text();
    const std::size_t comma = name.rfind(',');
    const std::optional<Axial> hex = typed_axial(name.substr(0, comma));
    const auto* const side = std::ranges::find(typed_side_names, folded(name.substr(comma + 1)));
    if (!hex || side == typed_side_names.end())
        field.fail(
            msg("{name} is not an edge, which is a hex and one of its sides NE, E, SE, SW, W and NW, as "
                "in \"2,-1,NE\"",
                {{"name", in_quotes(name)}}));
    return edges_round(*hex).at(side - typed_side_names.begin());
}

int read_typed_token(const Field& field) {
    const Json number = typed_integer(field, 2, 12);
    return read_number(Field(number, field.path()));
}

MapHex read_map_hex(const Field& entry) {
    entry.allow_only({"at", "terrain", "number"});
    MapHex hex{read_typed_hex(entry["at"])};
    if (const auto terrain = entry.find("terrain")) hex.terrain = read_terrain(*terrain);
    if (const auto number = entry.find("number")) hex.number = read_typed_token(*number);
    return hex;
}

MapHarbor read_map_harbor(const Field& entry) {
    entry.allow_only({"edge", "trade"});
    MapHarbor harbor{read_typed_edge(entry["edge"])};
    if (const auto trade = entry.find("trade")) harbor.trade = Trade{read_trade(*trade)};
    return harbor;
}

std::string read_map_words(const Field& document, std::string_view key, std::size_t most_bytes) {
    const std::optional<Field> words = document.find(key);
    return !words || trimmed(words->text()).empty() ? "" : std::string(trimmed(words->text(most_bytes)));
}

void read_map_seats(const Field& field, Map& map) {
    const std::vector<Field> range = field.json().is_array() ? field.items(1, 2) : std::vector{field};
    map.fewest_seats = typed_integer(range.front(), min_seats, max_seats);
    map.most_seats = typed_integer(range.back(), map.fewest_seats, max_seats);
}

Bag read_bag(const Field& field) {
    field.allow_only({"terrains", "numbers", "trades"});
    const auto entries = [&](std::string_view key) {
        const std::optional<Field> list = field.find(key);
        return list ? list->items(0, most_hexes) : std::vector<Field>{};
    };
    Bag bag;
    for (const Field& entry : entries("terrains")) bag.terrains.push_back(read_terrain(entry));
    for (const Field& entry : entries("numbers")) bag.numbers.push_back(read_typed_token(entry));
    for (const Field& entry : entries("trades")) bag.trades.push_back({read_trade(entry)});
    return bag;
}

}  // namespace

Map read_painted_map(const Field& field) {
    Map map;
    for (const Field& entry : field["hexes"].items(0, most_hexes)) map.hexes.push_back(read_map_hex(entry));
    if (const auto harbors = field.find("harbors")) {
        for (const Field& entry : harbors->items(0, most_harbors))
            map.harbors.push_back(read_map_harbor(entry));
    }
    return map;
}

Map read_map(const Field& document) {
    const std::optional<Field> format = document.find("format");
    if (!format || !is_one_of(*format, {map_format}))
        document.fail(msg("it is not a Parlor map, whose \"format\" is parlor-map"));
    if (typed_integer(document["version"], 1, INT32_MAX) > map_version)
        document["version"].fail(msg("this map was made for a newer version of Parlor"));
    document.allow_only({"format", "version", "title", "blurb", "seats", "hexes", "harbors", "bag"});
    Map map = read_painted_map(document);
    map.title = read_map_words(document, "title", longest_map_title_bytes);
    map.blurb = read_map_words(document, "blurb", longest_map_blurb_bytes);
    if (const auto seats = document.find("seats"))
        read_map_seats(*seats, map);
    else
        map.most_seats = std::max(min_seats, most_seats_for(map));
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
