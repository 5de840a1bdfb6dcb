// Where everything lies on the sea round an island of any shape.
#pragma once

#include <optional>
#include <vector>

#include "catan/table/sea/berths.hpp"
#include "scene/camera.hpp"
#include "scene/dice_tray.hpp"

namespace parlor::catan {

/// A rectangle of the table.
struct Area {
    glm::vec2 centre{};
    glm::vec2 reach{};  ///< Half its width and depth.

    glm::vec2 low() const { return centre - reach; }
    glm::vec2 high() const { return centre + reach; }
};

struct Chart {
    /// How many times farther off the camera stands than for the classic island. What must be read grows
    /// with it.
    float remoteness = 1;
    Area sea;
    scene::Extent extent;
    scene::TrayPlace tray{};    ///< It stands on a sandbank of its own.
    std::vector<Berth> berths;  ///< In the order of the island's harbors.
    std::vector<glm::vec2> skerries;
    std::optional<glm::vec2> compass;
    std::vector<glm::vec2> gulls;  ///< The middle of each one's circle.

    /// With its walls. Empty on a canvas.
    std::optional<Area> tray_area() const;
    float compass_size() const { return 1.2F * remoteness; }
};

/// The rectangle that just holds the tiles. Without any, it is that of one hex at the origin.
Area bounds_of(const Grid& grid);
/// See Chart::remoteness.
float remoteness_of(const Area& land);

/// The sea is fitted to the island. Given a `canvas`, the sea is that rectangle instead, the extent holds all
/// of it but a margin, and it has neither dice nor ornaments.
Chart chart_of(const Island& island, std::optional<Area> canvas = {});

}  // namespace parlor::catan
