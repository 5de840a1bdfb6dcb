#include "catan/editor/draft.hpp"

#include <algorithm>
#include <utility>

#include "catan/rules/maps/land.hpp"
#include "parlor/core/error.hpp"

namespace parlor::catan {
namespace {

bool share_a_corner(EdgePlace one, EdgePlace other) {
    // Two edges that meet follow each other round one hex, which is the hex that names either, or beside it.
    const auto meet_round = [&](Axial hex) {
        const std::array<EdgePlace, 6> edges = edges_round(hex);
        const auto first = std::ranges::find(edges, one) - edges.begin();
        return first < 6 && (edges.at((first + 1) % 6) == other || edges.at((first + 5) % 6) == other);
    };
    return meet_round(one.of) || std::ranges::any_of(hexes_round(one.of), meet_round);
}

void drop_stranded_harbors(Map& map) {
    const std::vector<EdgePlace> coast = coast_edges_of(map);
    std::erase_if(map.harbors, [&](const MapHarbor& harbor) {
        return std::ranges::find(coast, harbor.edge) == coast.end();
    });
}

/// A bag is counted out for the places that are open. Once they change, the usual mix takes over.
void drop_outgrown_bag(const Map& before, Map& after) {
    const auto open_terrains = [](const Map& map) {
        return std::ranges::count_if(map.hexes, [](const MapHex& hex) { return !hex.terrain; });
    };
    const auto open_numbers = [](const Map& map) {
        return std::ranges::count_if(
            map.hexes, [](const MapHex& hex) { return !hex.number && hex.terrain != Terrain::desert; });
    };
    const auto open_trades = [](const Map& map) {
        return std::ranges::count_if(map.harbors, [](const MapHarbor& harbor) { return !harbor.trade; });
    };
    const bool other_terrains = open_terrains(before) != open_terrains(after);
    if (other_terrains) after.bag.terrains.clear();
    if (other_terrains || open_numbers(before) != open_numbers(after)) after.bag.numbers.clear();
    if (open_trades(before) != open_trades(after)) after.bag.trades.clear();
}

Message too_large(const Map& map) {
    try {
        const Grid survey(distinct_land_of(map));
        return {};
    } catch (const Error& error) {
        return msg("That cannot be painted: {cause}.", {{"cause", error.message()}});
    }
}

}  // namespace

const MapHex* hex_of(const Map& map, Axial at) {
    const auto found = std::ranges::find(map.hexes, at, &MapHex::at);
    return found == map.hexes.end() ? nullptr : &*found;
}

std::vector<Axial> distinct_land_of(const Map& map) {
    std::vector<Axial> land;
    for (const MapHex& hex : map.hexes) {
        if (hex_of(map, hex.at) == &hex) land.push_back(hex.at);
    }
    return land;
}

std::vector<EdgePlace> coast_edges_of(const Map& map) {
    std::vector<EdgePlace> coast;
    for (const Axial land : distinct_land_of(map)) {
        const std::array<Axial, 6> beyond = hexes_round(land);
        for (std::size_t side = 0; side < beyond.size(); ++side) {
            if (hex_of(map, beyond[side]) == nullptr) coast.push_back(edges_round(land)[side]);
        }
    }
    return coast;
}

void MapDraft::set_seats(int fewest, int most) {
    map_.fewest_seats = fewest;
    map_.most_seats = most;
}

Message MapDraft::paint(Axial at, const Brush& tool) {
    const MapHex* was = hex_of(map_, at);
    MapHex hex = was != nullptr ? *was : MapHex{at};
    if (const auto* land = std::get_if<brush::Land>(&tool)) {
        hex.terrain = land->terrain;
        if (hex.terrain == Terrain::desert) hex.number.reset();
    } else if (const auto* number = std::get_if<brush::Number>(&tool)) {
        if (was == nullptr) return msg("A number goes on land.");
        if (hex.terrain == Terrain::desert && number->number) return msg("A desert has no number.");
        hex.number = number->number;
    }
    Map next = map_;
    // A file may list a place twice, and painting it mends that.
    const auto place = std::ranges::find(next.hexes, at, &MapHex::at) - next.hexes.begin();
    std::erase_if(next.hexes, [&](const MapHex& other) { return other.at == at; });
    if (!std::holds_alternative<brush::Sea>(tool)) next.hexes.insert(next.hexes.begin() + place, hex);
    if (Message refusal = too_large(next); !refusal.empty()) return refusal;
    drop_stranded_harbors(next);
    change_to(std::move(next));
    return {};
}

Message MapDraft::paint(EdgePlace edge, const Brush& tool) {
    const auto* port = std::get_if<brush::Port>(&tool);
    const MapHarbor wanted{edge, port != nullptr ? port->trade : std::nullopt};
    if (port != nullptr && std::ranges::count(map_.harbors, wanted) == 1) return {};
    Map next = map_;
    // Harbors may not share a corner, so a new one takes the place of its neighbours.
    std::erase_if(next.harbors, [&](const MapHarbor& other) {
        return other.edge == edge || (port != nullptr && share_a_corner(other.edge, edge));
    });
    if (port != nullptr) next.harbors.push_back(wanted);
    drop_stranded_harbors(next);
    if (next.harbors.size() > most_harbors)
        return msg("A map has at most {most} harbors.", {{"most", most_harbors}});
    change_to(std::move(next));
    return {};
}

void MapDraft::place_harbors_evenly() {
    Map next = map_;
    next.harbors.clear();
    for (const EdgePlace edge : spread_harbors(next)) next.harbors.push_back({edge});
    begin_stroke();
    change_to(std::move(next));
}

void MapDraft::clear() {
    Map next = map_;
    next.hexes.clear();
    next.harbors.clear();
    next.bag = {};
    begin_stroke();
    change_to(std::move(next));
}

void MapDraft::change_to(Map next) {
    if (next == map_) return;
    drop_outgrown_bag(map_, next);
    if (!std::exchange(stroke_recorded_, true)) past_.push_back(map_);
    future_.clear();
    map_ = std::move(next);
}

void MapDraft::step(std::vector<Map>& from, std::vector<Map>& to) {
    to.push_back(map_);
    map_.hexes = std::move(from.back().hexes);
    map_.harbors = std::move(from.back().harbors);
    map_.bag = std::move(from.back().bag);
    from.pop_back();
    begin_stroke();
}

}  // namespace parlor::catan
