// The moving water round the island, as meshes that the renderer animates.
#pragma once

#include "parlor/catan/grid.hpp"
#include "render/assets.hpp"

namespace parlor::catan {

/// For Layer::foam: waves that run up to the beach, and glints farther out.
render::Mesh surf_mesh(const Grid& grid);
/// For Layer::caustics: a ring that fades toward the deep.
render::Mesh shallows_mesh(const Grid& grid);

}  // namespace parlor::catan
