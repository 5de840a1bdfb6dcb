#pragma once

#include "catan/table/sea/chart.hpp"
#include "catan/table/sea/coast.hpp"
#include "render/image.hpp"

namespace parlor::catan {

/// The whole of `sea` from above: the water, coloured by its depth, the froth at its edge, and the sand.
render::Image paint_sea(const Area& sea, const Coast& coast, const std::vector<glm::vec2>& skerries);

}  // namespace parlor::catan
