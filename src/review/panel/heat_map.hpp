// What each place earned, laid over the board itself.
#pragma once

#include <optional>

#include "render/assets.hpp"
#include "review/story.hpp"
#include "scene/camera.hpp"

namespace parlor::review {

/// The colour runs from cold at 0 to hot at 1. It also grows steadily lighter, so that it reads without
/// colour.
ui::Color heat_color(float share);
/// What the best place earned, and at least 1.
std::int64_t most_earned(const Heat& heat);

/// A board's extent suits its default view, in which the far corners lean in. This takes in every place.
scene::Extent seen_from_above(scene::Extent board, const Heat& heat);

void draw_heat(render::DrawList& list, render::Assets& assets, const Heat& heat, std::optional<int> lit);
/// Draws the amounts, which stay upright and sharp wherever the camera is. Those that would leave `room` or
/// cover another are left out.
void label_heat(ui::Kit& kit, ui::Rect room, const scene::Camera& camera, const Story& story,
                std::optional<int> lit);
std::optional<int> place_at(const scene::Camera& camera, const Heat& heat, glm::vec2 pixel);

}  // namespace parlor::review
