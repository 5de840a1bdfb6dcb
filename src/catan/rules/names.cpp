#include "catan/rules/names.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>

#include "core/spelling.hpp"

namespace parlor::catan {
namespace {

constexpr Names<2> point_names{"N", "S"};
constexpr Names<3> side_names{"NE", "NW", "W"};

struct PlaceNames {
    PlaceNames() {
        const auto spell = [](Axial hex, std::string_view part) {
            return fmt::format("{},{},{}", hex.q, hex.r, part);
        };
        for (const Corner at : CornerSet::all())
            corners[at] = spell(grid[at].of, name_in(point_names, grid[at].point));
        for (const Edge at : EdgeSet::all())
            edges[at] = spell(grid[at].of, name_in(side_names, grid[at].side));
    }

    IdMap<Corner, std::string, corner_count> corners;
    IdMap<Edge, std::string, edge_count> edges;
};

const PlaceNames& place_names() {
    static const PlaceNames names;
    return names;
}

template <class Id, std::size_t Count>
std::optional<Id> find_place(const IdMap<Id, std::string, Count>& names, std::string_view name) {
    const auto found = std::ranges::find(names.values, name);
    if (found == names.values.end()) return std::nullopt;
    return static_cast<Id>(found - names.values.begin());
}

template <class Kind>
Pile<Kind> read_counts(const Field& field, const Names<kind_count>& names) {
    field.allow_only({names[0], names[1], names[2], names[3], names[4]});
    Pile<Kind> pile;
    for (std::size_t at = 0; at < names.size(); ++at) {
        if (const auto count = field.find(names[at])) pile.counts[at] = count->integer(0, most_cards);
    }
    return pile;
}

}  // namespace

const std::string& name_of(Corner corner) {
    return place_names().corners[corner];
}

const std::string& name_of(Edge edge) {
    return place_names().edges[edge];
}

Corner corner_named(std::string_view name, const Field& field) {
    if (const auto corner = find_place(place_names().corners, name)) return *corner;
    field.fail(msg("{name} is not a corner of the island", {{"name", in_quotes(name)}}));
}

Edge edge_named(std::string_view name, const Field& field) {
    if (const auto edge = find_place(place_names().edges, name)) return *edge;
    field.fail(msg("{name} is not an edge of the island", {{"name", in_quotes(name)}}));
}

Json hex_json(Hex hex) {
    return Json::array({grid[hex].at.q, grid[hex].at.r});
}

Hex read_hex(const Field& field) {
    const std::vector<Field> axes = field.items(2, 2);
    const Axial at{axes[0].integer(INT32_MIN, INT32_MAX), axes[1].integer(INT32_MIN, INT32_MAX)};
    for (const Hex hex : HexSet::all()) {
        if (grid[hex].at == at) return hex;
    }
    field.fail(msg("{place} is not a hex of the island", {{"place", fmt::format("[{},{}]", at.q, at.r)}}));
}

Resource read_resource(const Field& field) {
    return static_cast<Resource>(field.choice(resource_names));
}

Cards read_resource_counts(const Field& field) {
    return read_counts<Resource>(field, resource_names);
}

Developments read_development_counts(const Field& field) {
    return read_counts<Development>(field, development_names);
}

}  // namespace parlor::catan
