// Finds what is hidden, and so need not be drawn.
#pragma once

#include <span>

#include "render/redraw/damage.hpp"

namespace parlor::render {

/// The corners of a convex shape in order, in pixels from the bottom left.
using Outline = std::vector<glm::vec2>;

/// The widest part of `band`, over its whole height, that lies inside the outline.
Region covered_part(const Region& band, const Outline& outline);

/// Where a box that has no height falls in a picture. What is behind the eye is cut off.
Outline outline_of(const Box& flat, const glm::mat4& to_clip, glm::ivec2 size);

/// Rectangles of the window that the interface's panels hide.
std::vector<Region> opaque_regions(const Overlay& overlay, glm::ivec2 size);

/// What is left of `regions` outside `hole`.
std::vector<Region> without(std::span<const Region> regions, const Region& hole);

}  // namespace parlor::render
