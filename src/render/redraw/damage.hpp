// What must be drawn again when a scene changes. No OpenGL is needed for it.
#pragma once

#include "render/redraw/box.hpp"
#include "render/redraw/region.hpp"

namespace parlor::render {

Region clip_of(const Overlay::Batch& batch, glm::ivec2 size);

/// The pixels that the box may touch in a picture of this size.
Region project(const Box& box, const glm::mat4& to_clip, glm::ivec2 size);

/// The items of the kept picture that only one of the lists has.
std::vector<Item> changed_items(const std::vector<Item>& before, const std::vector<Item>& after);

}  // namespace parlor::render
