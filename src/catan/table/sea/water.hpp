// The moving water round the island, as meshes that the renderer animates.
#pragma once

#include "catan/table/sea/coast.hpp"
#include "render/assets.hpp"

namespace parlor::catan {

/// For Layer::foam: waves that run up to the beach, and glints farther out.
render::Mesh surf_mesh(const Coast& coast);
/// For Layer::caustics: a band along each shore that fades toward the deep.
render::Mesh shallows_mesh(const Coast& coast);

}  // namespace parlor::catan
