#include "app/window/monitors.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace parlor::app {
namespace {

int overlap(Area one, Area other) {
    const glm::ivec2 far_corner = glm::min(one.corner + one.size, other.corner + other.size);
    const glm::ivec2 size = glm::max(far_corner - glm::max(one.corner, other.corner), 0);
    return size.x * size.y;
}

}  // namespace

std::optional<std::size_t> monitor_of(Area window, bool position_known, std::span<const Area> monitors) {
    if (monitors.empty() || (!position_known && monitors.size() > 1)) return std::nullopt;
    const auto shown = [&](Area monitor) { return overlap(window, monitor); };
    return std::ranges::max_element(monitors, {}, shown) - monitors.begin();
}

Area brought_into_sight(Area window, std::span<const Area> monitors) {
    const auto shows_it = [&](Area monitor) { return overlap(window, monitor) > 0; };
    if (monitors.empty() || std::ranges::any_of(monitors, shows_it)) return window;
    const Area first = monitors.front();
    const glm::ivec2 size = glm::min(window.size, first.size);
    return {first.corner + (first.size - size) / 2, size};
}

}  // namespace parlor::app
