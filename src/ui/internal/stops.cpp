#include "ui/internal/stops.hpp"

#include <glm/geometric.hpp>

#include <cmath>
#include <limits>

namespace parlor::ui {
namespace {

constexpr float out_of_reach = std::numeric_limits<float>::infinity();
/// This cost is more than any distance on a screen.
constexpr float last_resort = 1e5F;

template <class Cost>
const Stop* cheapest(std::span<const Stop> stops, Cost cost_of) {
    const Stop* best = nullptr;
    float least = out_of_reach;
    for (const Stop& stop : stops) {
        const float cost = cost_of(stop);
        if (!(cost < least)) continue;
        least = cost;
        best = &stop;
    }
    return best;
}

/// The nearest stop in the arrow's quarter of the plane costs least. With those four steps, any point leads
/// to any other.
float cost_on_board(const Stop& from, const Stop& to, glm::vec2 direction) {
    const glm::vec2 way = to.rect.centre() - from.rect.centre();
    const float along = glm::dot(way, direction);
    const float across = std::abs(glm::dot(way, {direction.y, direction.x}));
    if (along < 1) return out_of_reach;
    return glm::length(way) + (across > along ? last_resort : 0);
}

/// What is in line comes before what is near, and a list is gone through before it is left.
float cost_on_panels(const Stop& from, const Stop& to, glm::vec2 direction) {
    const bool sideways = direction.x != 0;
    const glm::vec2 way = to.rect.centre() - from.rect.centre();
    const Rect shared = from.rect.overlap(to.rect);
    const float along = sideways ? -shared.width : -shared.height;
    const float across = std::max(1 - (sideways ? shared.height : shared.width), 0.0F);
    const bool same_list = from.list == to.list;
    const bool hidden = !to.visible.contains(to.rect.centre());
    if (glm::dot(way, direction) <= 0 || along < -4 || (hidden && (sideways || !same_list)))
        return out_of_reach;
    const bool leaves_list = !sideways && !from.list.empty() && !same_list;
    return along + 4 * across + 0.05F * glm::length(way) + (leaves_list ? last_resort : 0);
}

}  // namespace

const Stop* next_stop(std::span<const Stop> stops, const Stop& from, bool backward) {
    const std::size_t count = stops.size();
    const auto start = static_cast<std::size_t>(&from - stops.data());
    for (std::size_t step = 1; step < count; ++step) {
        const Stop& stop = stops[(start + (backward ? count - step : step)) % count];
        if (stop.kind != Stop::Kind::note && !(stop.on_board() && from.on_board())) return &stop;
    }
    return nullptr;
}

const Stop* stop_toward(std::span<const Stop> stops, const Stop& from, glm::vec2 direction) {
    return cheapest(stops, [&](const Stop& to) {
        if (to.on_board() != from.on_board()) return out_of_reach;
        return from.on_board() ? cost_on_board(from, to, direction) : cost_on_panels(from, to, direction);
    });
}

const Stop* nearest_stop(std::span<const Stop> stops, glm::vec2 point, bool on_board) {
    return cheapest(stops, [&](const Stop& stop) {
        return stop.on_board() == on_board ? glm::distance(stop.rect.centre(), point) : out_of_reach;
    });
}

}  // namespace parlor::ui
