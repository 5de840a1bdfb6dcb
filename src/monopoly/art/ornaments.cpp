#include "monopoly/art/ornaments.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly::art {
namespace {

/// Within about 1 of the origin.
using Outline = std::vector<glm::vec2>;

constexpr float turn = 2 * std::numbers::pi_v<float>;

/// Clockwise from straight up.
glm::vec2 heading(float turns) {
    return {std::sin(turns * turn), -std::cos(turns * turn)};
}

Outline star(int points, float outer, float inner) {
    Outline outline;
    for (int i = 0; i < 2 * points; ++i) {
        outline.push_back(heading(i / (2.0F * points)) * (i % 2 == 0 ? outer : inner));
    }
    return outline;
}

void add_arc(Outline& outline, glm::vec2 centre, float radius, float from_turns, float to_turns) {
    constexpr float steps = 32;
    for (int i = 0; i <= steps; ++i) {
        outline.push_back(centre + heading(std::lerp(from_turns, to_turns, i / steps)) * radius);
    }
}

Outline leaf() {
    Outline outline;
    add_arc(outline, {0.85F, 0.85F}, 1.7F, 0.75F, 1);
    add_arc(outline, {-0.85F, -0.85F}, 1.7F, 0.25F, 0.5F);
    return outline;
}

Outline drop() {
    Outline outline{{0, -1.15F}};
    add_arc(outline, {0, 0.3F}, 0.75F, 0.16F, 0.84F);
    return outline;
}

Outline crescent() {
    Outline outline;
    add_arc(outline, {0.15F, 0}, 1, 0.375F, 1.125F);
    add_arc(outline, {0.65F, 0}, 0.737F, 1.045F, 0.455F);
    return outline;
}

Outline ring() {
    Outline outline;
    add_arc(outline, {}, 1, 0, 1);
    add_arc(outline, {}, 0.48F, 1, 0);
    return outline;
}

Outline cross() {
    Outline outline;
    for (int arm = 0; arm < 4; ++arm) {
        const glm::vec2 out = heading(arm / 4.0F);
        const glm::vec2 across = heading((arm + 1) / 4.0F) * 0.34F;
        outline.insert(outline.end(), {out - across, out + across, out * 0.34F + across});
    }
    return outline;
}

const Outline& symbol(int group) {
    static const std::array<Outline, group_count> symbols{
        Outline{{-0.8F, -0.8F}, {0.8F, -0.8F}, {0.8F, 0.8F}, {-0.8F, 0.8F}},
        leaf(),
        Outline{{0, -0.95F}, {1.05F, 0.85F}, {-1.05F, 0.85F}},
        drop(),
        cross(),
        ring(),
        crescent(),
        star(5, 1.2F, 0.52F),
        star(2, 1.1F, 0.8F),
        star(3, 1, 1)};
    return symbols.at(group);
}

}  // namespace

void draw_group_symbol(Canvas& canvas, int group, glm::vec2 centre, float radius, Color color) {
    Outline outline = symbol(group);
    for (glm::vec2& point : outline) point = centre + point * radius;
    canvas.polyline(outline).fill(color);
}

std::vector<glm::vec2> waves(Box box, int count) {
    constexpr int steps_per_wave = 24;
    const int steps = count * steps_per_wave;
    std::vector<glm::vec2> points;
    for (int i = 0; i <= steps; ++i) {
        const float along = static_cast<float>(i) / steps;
        points.push_back(box.centre + box.size * glm::vec2(along - 0.5F, heading(along * count).y / 2));
    }
    return points;
}

}  // namespace parlor::monopoly::art
