// The stretch of sea on which a map is painted.
#pragma once

#include <glm/vec2.hpp>

#include "catan/rules/maps/map.hpp"

namespace parlor::catan {

class Canvas {
public:
    /// It holds the map with room round it. Throws an Error if the map's hexes lie too far apart for that.
    explicit Canvas(const Map& map);

    const std::vector<Axial>& cells() const { return cells_; }
    std::optional<Axial> cell_at(glm::vec2 point) const;

    glm::vec2 centre() const { return centre_; }
    /// Half the width and depth that its cells cover.
    glm::vec2 reach() const { return reach_; }

private:
    std::vector<Axial> cells_;
    glm::vec2 centre_{};
    glm::vec2 reach_{};
};

glm::vec2 middle_of(EdgePlace edge);

}  // namespace parlor::catan
