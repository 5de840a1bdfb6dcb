// Where a window belongs among the desktop's monitors.
#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <span>

namespace parlor::app {

/// A window's or a monitor's part of the desktop, in the desktop's own units.
struct Area {
    glm::ivec2 corner{};
    glm::ivec2 size{};

    bool operator==(const Area&) const = default;
};

/// The monitor that shows most of the window, or the first if none shows any. Nothing if there is no telling:
/// Wayland keeps a window's position from its program.
std::optional<std::size_t> monitor_of(Area window, bool position_known, std::span<const Area> monitors);

/// The window as it is if a monitor shows any of it, and otherwise fitted to the middle of the first.
Area brought_into_sight(Area window, std::span<const Area> monitors);

}  // namespace parlor::app
