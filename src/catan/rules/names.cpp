#include "catan/rules/names.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <optional>

#include "catan/rules/maps/land.hpp"
#include "core/parse.hpp"
#include "core/spelling.hpp"

namespace parlor::catan {
namespace {

constexpr Names<2> point_names{"N", "S"};
constexpr Names<3> side_names{"NE", "NW", "W"};

constexpr Names<6> trade_names{"brick", "lumber", "wool", "grain", "ore", "any"};

/// Reads "q,r,PART" as a CornerPlace or an EdgePlace.
template <class Place, class Part, std::size_t Count>
std::optional<Place> place_named(std::string_view name, const Names<Count>& parts) {
    const std::size_t first = name.find(',');
    const std::size_t last = name.rfind(',');
    const auto part = std::ranges::find(parts, name.substr(last + 1));
    Axial of;
    if (first == last || part == parts.end() ||
        !parse_within(name.substr(0, first), -farthest_name, farthest_name, of.q) ||
        !parse_within(name.substr(first + 1, last - first - 1), -farthest_name, farthest_name, of.r))
        return std::nullopt;
    return Place{of, static_cast<Part>(part - parts.begin())};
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

std::string name_of(CornerPlace corner) {
    return fmt::format("{},{},{}", corner.of.q, corner.of.r, name_in(point_names, corner.point));
}

std::string name_of(EdgePlace edge) {
    return fmt::format("{},{},{}", edge.of.q, edge.of.r, name_in(side_names, edge.side));
}

std::string name_of(const Grid& grid, Corner corner) {
    return name_of(grid[corner].at);
}

std::string name_of(const Grid& grid, Edge edge) {
    return name_of(grid[edge].at);
}

Corner corner_named(const Grid& grid, std::string_view name, const Field& field) {
    const auto place = place_named<CornerPlace, Point>(name, point_names);
    if (const auto corner = place ? grid.find(*place) : std::nullopt) return *corner;
    field.fail(msg("{name} is not a corner of the island", {{"name", in_quotes(name)}}));
}

Edge edge_named(const Grid& grid, std::string_view name, const Field& field) {
    const auto place = place_named<EdgePlace, Side>(name, side_names);
    if (const auto edge = place ? grid.find(*place) : std::nullopt) return *edge;
    field.fail(msg("{name} is not an edge of the island", {{"name", in_quotes(name)}}));
}

Json axial_json(Axial at) {
    return Json::array({at.q, at.r});
}

Axial read_axial(const Field& field) {
    const std::vector<Field> axes = field.items(2, 2);
    return {axes[0].integer(-farthest_axis, farthest_axis), axes[1].integer(-farthest_axis, farthest_axis)};
}

Json hex_json(const Grid& grid, Hex hex) {
    return axial_json(grid[hex].at);
}

Hex read_hex(const Grid& grid, const Field& field) {
    const Axial at = read_axial(field);
    if (const auto hex = grid.find(at)) return *hex;
    field.fail(msg("{place} is not a hex of the island", {{"place", fmt::format("[{},{}]", at.q, at.r)}}));
}

Terrain read_terrain(const Field& field) {
    return static_cast<Terrain>(field.choice(terrain_names));
}

int read_number(const Field& field) {
    const int number = field.integer(2, 12);
    if (number == robber_roll) field.fail(msg("no hex has a 7"));
    return number;
}

std::string_view trade_name(std::optional<Resource> trade) {
    return trade ? name_in(trade_names, *trade) : trade_names.back();
}

std::optional<Resource> read_trade(const Field& field) {
    const std::size_t trade = field.choice(trade_names);
    return trade < kind_count ? std::optional(static_cast<Resource>(trade)) : std::nullopt;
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
