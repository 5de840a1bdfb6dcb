#pragma once

#include "render/assets.hpp"

namespace parlor::render {

/// The mesh with as few triangles as keep it within about `tolerance` of its shape, in its own units.
Mesh simplified(const Mesh& mesh, float tolerance);

}  // namespace parlor::render
