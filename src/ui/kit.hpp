// The immediate-mode context that all screens draw on, through the free functions of this folder. It works in
// interface units, of which the window always has `least_screen`.
#pragma once

#include <string>

#include "parlor/core/message.hpp"
#include "ui/rect.hpp"
#include "ui/style.hpp"

namespace parlor::ui {

/// A Surface owns it.
struct Kit;

/// Every screen fits this, some in a tighter form than they take from `ample_screen` up.
inline constexpr glm::vec2 least_screen{960, 540};
inline constexpr glm::vec2 ample_screen{1280, 720};

/// The message in the player's language.
std::string say(const Kit& kit, const Message& message);

Rect screen(const Kit& kit);
float pixels_per_unit(const Kit& kit);
/// The most pixels a unit at which the screens still fit the window.
float largest_scale(const Kit& kit);

bool reduced_motion(const Kit& kit);
/// Asks for another frame, for something that moves while the game waits.
void keep_drawing(Kit& kit);
/// A value that glides to its target, covering most of the way in `seconds`.
float eased(Kit& kit, std::string_view id, float target, float seconds);

}  // namespace parlor::ui
