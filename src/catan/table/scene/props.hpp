// What the parts of the island's scene share.
#pragma once

#include <string>

#include "scene/stage.hpp"

namespace parlor::catan {

/// Loads assets/art/island/NAME.png.
render::TextureId island_picture(render::Assets& assets, const std::string& name);
/// Loads assets/models/island/NAME.glb.
const render::Model& island_model(render::Assets& assets, const std::string& name);
/// The model with a picture laid on its ground.
render::Model with_ground(render::Model model, render::TextureId picture);

/// Multiplies the colours of the list's items, from `first` on.
void tint_since(render::DrawList& list, std::size_t first, glm::vec4 tint);

/// The turn at which print is upright to the viewer. It changes in steps of a hex's side.
float upright_angle(const scene::Camera& camera);

/// Tips a standing thing back as the player looks more steeply down, so that its side can still be seen.
glm::mat4 reclined(const scene::Camera& camera);

/// Prints a picture on the circle of radius 1 that lies face up at the origin of `pose`.
void draw_print(render::DrawList& list, const render::Assets& assets, render::TextureId picture,
                const glm::mat4& pose);

}  // namespace parlor::catan
