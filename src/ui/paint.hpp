// Shapes and pictures.
#pragma once

#include <functional>
#include <span>

#include "render/assets.hpp"
#include "ui/kit.hpp"

namespace parlor::ui {

/// A panel also keeps the pointer from the table under it.
void panel(Kit& kit, Rect rect, Color fill = color::panel);
void fill(Kit& kit, Rect rect, Color color, float radius = 0);
void fill_top(Kit& kit, Rect rect, Color color, float radius);
void fade_right(Kit& kit, Rect rect, Color left);
void outline(Kit& kit, Rect rect, Color color, float radius, float thickness = 1);
/// The points are around the origin, and all in sight of it.
void shape(Kit& kit, glm::vec2 centre, float radius, std::span<const glm::vec2> points, Color color);
void picture(Kit& kit, Rect rect, render::TextureId texture, float opacity = 1);
/// The picture's colours multiplied by `tint`.
void tinted_picture(Kit& kit, Rect rect, render::TextureId texture, Color tint);
/// What `draw` draws may cover other things for a while, as a tooltip does.
void floating(Kit& kit, const std::function<void()>& draw);

}  // namespace parlor::ui
