// Shapes and pictures.
#pragma once

#include <functional>
#include <span>

#include "render/assets.hpp"
#include "ui/kit.hpp"

namespace parlor::ui {

inline constexpr float panel_radius = 12;

/// A panel's look, for what must not take the pointer.
void plate(Kit& kit, Rect rect, Color fill = color::panel);
/// A plate that also keeps the pointer from the table under it.
void panel(Kit& kit, Rect rect, Color fill = color::panel);
void fill(Kit& kit, Rect rect, Color color, float radius = 0);
void fill_top(Kit& kit, Rect rect, Color color, float radius);
void fade_right(Kit& kit, Rect rect, Color left);
void fade_down(Kit& kit, Rect rect, Color top, Color bottom);
void line(Kit& kit, glm::vec2 from, glm::vec2 to, Color color, float thickness = 1);
void outline(Kit& kit, Rect rect, Color color, float radius, float thickness = 1);
/// The points are around the origin, and all in sight of it.
void shape(Kit& kit, glm::vec2 centre, float radius, std::span<const glm::vec2> points, Color color);
void picture(Kit& kit, Rect rect, render::TextureId texture, float opacity = 1);
/// The picture's colours multiplied by `tint`.
void tinted_picture(Kit& kit, Rect rect, render::TextureId texture, Color tint);
/// What `draw` draws is turned about `pivot`, clockwise, as a card in a fan is.
void turned(Kit& kit, glm::vec2 pivot, float radians, const std::function<void()>& draw);
/// What `draw` draws slides into its place from `offset`, when it was not there in the last frame. Its
/// widgets can be clicked in their final places from the start.
void arriving(Kit& kit, std::string_view id, glm::vec2 offset, const std::function<void()>& draw);
/// What `draw` draws may cover other things for a while, as a tooltip does.
void floating(Kit& kit, const std::function<void()>& draw);

}  // namespace parlor::ui
