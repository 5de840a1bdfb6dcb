// A map that is being painted, with its history.
#pragma once

#include <variant>

#include "catan/rules/maps/map.hpp"
#include "parlor/core/message.hpp"

namespace parlor::catan {

/// What a click puts down. An empty value leaves that part to the shuffle.
namespace brush {
struct Land {
    std::optional<Terrain> terrain;
    bool operator==(const Land&) const = default;
};
struct Sea {
    bool operator==(const Sea&) const = default;
};
struct Number {
    std::optional<int> number;
    bool operator==(const Number&) const = default;
};
struct Port {
    std::optional<Trade> trade;
    bool operator==(const Port&) const = default;
};
struct NoPort {
    bool operator==(const NoPort&) const = default;
};
}  // namespace brush

using Brush = std::variant<brush::Land, brush::Sea, brush::Number, brush::Port, brush::NoPort>;

/// Whether it paints the edges of the coast, and not hexes.
inline bool paints_edges(const Brush& tool) {
    return std::holds_alternative<brush::Port>(tool) || std::holds_alternative<brush::NoPort>(tool);
}

/// Null where there is sea.
const MapHex* hex_of(const Map& map, Axial at);
std::vector<EdgePlace> coast_edges_of(const Map& map);
/// The places of its hexes, each once.
std::vector<Axial> distinct_land_of(const Map& map);

class MapDraft {
public:
    explicit MapDraft(Map map) : map_(std::move(map)) {}

    const Map& map() const { return map_; }

    // Undo leaves these alone.
    std::string& title() { return map_.title; }
    std::string& blurb() { return map_.blurb; }
    void set_seats(int fewest, int most);

    /// The changes from here to the next call are undone together.
    void begin_stroke() { stroke_recorded_ = false; }

    // Each returns why it cannot be done, or an empty message. The brush must be one for that kind of place.
    Message paint(Axial at, const Brush& tool);
    Message paint(EdgePlace edge, const Brush& tool);

    void place_harbors_evenly();
    void clear();

    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    void undo() { step(past_, future_); }
    void redo() { step(future_, past_); }

private:
    void change_to(Map next);
    void step(std::vector<Map>& from, std::vector<Map>& to);

    Map map_;
    std::vector<Map> past_;
    std::vector<Map> future_;
    bool stroke_recorded_ = false;
};

}  // namespace parlor::catan
