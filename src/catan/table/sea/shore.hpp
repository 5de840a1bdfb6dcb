// What is solid round the tiles: the beach, its rocks, and the frame that holds the sea.
#pragma once

#include <array>

#include "catan/table/sea/chart.hpp"
#include "catan/table/sea/coast.hpp"
#include "render/assets.hpp"

namespace parlor::catan {

struct Rock {
    glm::vec2 at{};
    float radius = 0;
};

/// The rocks of the skerry at this place.
std::array<Rock, 3> rocks_of_skerry(glm::vec2 at);

/// It takes the sea's picture, so that no seam shows where it meets the water.
render::Mesh beach_mesh(const Coast& coast, const Area& sea);
/// The boulders and grass along the beach, and the skerries. Their colours are on their vertices.
render::Mesh rocks_mesh(const Coast& coast, const std::vector<glm::vec2>& skerries);

/// The walnut rim round the sea, and the line of brass inside it. `scale` widens them.
render::Mesh rim_mesh(const Area& sea, float scale);
render::Mesh inlay_mesh(const Area& sea, float scale);

}  // namespace parlor::catan
