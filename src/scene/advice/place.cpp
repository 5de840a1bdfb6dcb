#include "scene/advice/place.hpp"

#include <glm/common.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "scene/camera.hpp"

namespace parlor::scene {
namespace {

constexpr std::array<glm::vec2, 4> quadrants{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

glm::vec3 point_of(const Patch& patch, glm::vec2 offset) {
    const glm::vec2 flat = patch.along * offset.x + glm::vec2{-patch.along.y, patch.along.x} * offset.y;
    return patch.centre + glm::vec3{flat.x, 0, flat.y};
}

glm::vec2 direction_at(float turns) {
    return {std::cos(turns * glm::two_pi<float>()), std::sin(turns * glm::two_pi<float>())};
}

float area_shared(ui::Rect one, ui::Rect other) {
    const ui::Rect common = one.overlap(other);
    return std::max(common.width, 0.0F) * std::max(common.height, 0.0F);
}

}  // namespace

std::vector<glm::vec2> outline_on_screen(const Camera& camera, float scale, const Patch& patch) {
    constexpr int steps_a_corner = 8;
    std::vector<glm::vec2> points;
    float turns = 0;
    for (const glm::vec2 quadrant : quadrants) {
        for (int step = 0; step <= steps_a_corner; ++step) {
            const glm::vec2 outward = direction_at(turns + 0.25F * static_cast<float>(step) / steps_a_corner);
            const glm::vec2 offset = quadrant * (patch.reach - patch.radius) + outward * patch.radius;
            points.push_back(camera.pixel_of(point_of(patch, offset)) / scale);
        }
        turns += 0.25F;
    }
    return points;
}

ui::Rect bounds_on_screen(const Camera& camera, float scale, const Patch& patch) {
    glm::vec2 least = camera.pixel_of(patch.centre + glm::vec3{0, patch.height, 0}) / scale;
    glm::vec2 most = least;
    for (const glm::vec2 quadrant : quadrants) {
        const glm::vec2 point = camera.pixel_of(point_of(patch, quadrant * patch.reach)) / scale;
        least = glm::min(least, point);
        most = glm::max(most, point);
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

ui::Rect spot_beside(ui::Rect place, glm::vec2 size, std::span<const Obstacle> obstacles, ui::Rect room) {
    constexpr int directions = 32;
    constexpr float cost_of_distance = 14;
    constexpr float cost_outside = 10;
    ui::Rect best;
    float least_cost = std::numeric_limits<float>::infinity();
    for (const float distance : {0.0F, 6.0F, 14.0F, 26.0F, 42.0F}) {
        // The label's centre goes round this box, from the top, so that its edge keeps that far from the
        // place.
        const glm::vec2 reach = (glm::vec2{place.width, place.height} + size) / 2.0F + distance;
        for (int at = 0; at < directions && least_cost > distance * cost_of_distance; ++at) {
            const glm::vec2 way = direction_at(static_cast<float>(at) / directions - 0.25F);
            const glm::vec2 on_box = way / std::max(std::abs(way.x), std::abs(way.y));
            const ui::Rect spot = ui::Rect::around(place.centre() + on_box * reach, size.x, size.y);
            // Off a corner of the box it is further from what it names.
            const float aslant = std::abs(on_box.x * on_box.y) * size.y / 2;
            float cost = (distance + aslant) * cost_of_distance +
                         cost_outside * (size.x * size.y - area_shared(spot, room));
            for (const auto& [rect, weight] : obstacles) cost += weight * area_shared(spot, rect);
            // Rounding must not make it jump between spots that are as good as each other.
            if (cost > least_cost - 1) continue;
            least_cost = cost;
            best = spot;
        }
    }
    return best;
}

}  // namespace parlor::scene
