#include "monopoly/art/ornaments.hpp"

#include <glm/common.hpp>

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly::art {
namespace {

/// An outline's points lie within about 1 of the origin.
using Outline = std::vector<glm::vec2>;

constexpr float turn = 2 * std::numbers::pi_v<float>;

/// `turns` counts clockwise from straight up.
glm::vec2 heading(float turns) {
    return {std::sin(turns * turn), -std::cos(turns * turn)};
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

Outline heart() {
    Outline outline{{0, 1}};
    add_arc(outline, {-0.5F, -0.35F}, 0.54F, 0.63F, 1.19F);
    add_arc(outline, {0.5F, -0.35F}, 0.54F, 0.81F, 1.37F);
    return outline;
}

Outline flower(int petals) {
    Outline outline;
    const float share = 1.0F / petals;
    for (int petal = 0; petal < petals; ++petal) {
        add_arc(outline, heading(petal * share) * 0.6F, 0.5F, petal * share - 0.36F, petal * share + 0.36F);
        outline.emplace_back(0, 0);
    }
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

/// None is a seat's symbol: a disc, a triangle, a square, a diamond or a star.
const Outline& symbol(int group) {
    static const std::array<Outline, group_count> symbols{
        Outline{{-1, 0.1F}, {0, -0.8F}, {1, 0.1F}, {1, 0.85F}, {0, -0.05F}, {-1, 0.85F}},
        leaf(),
        heart(),
        drop(),
        cross(),
        flower(3),
        crescent(),
        Outline{{-1.05F, -0.65F},
                {-0.45F, 0},
                {0, -0.9F},
                {0.45F, 0},
                {1.05F, -0.65F},
                {0.8F, 0.75F},
                {-0.8F, 0.75F}},
        Outline{{-0.8F, -0.9F}, {0.8F, -0.9F}, {0.15F, 0}, {0.8F, 0.9F}, {-0.8F, 0.9F}, {-0.15F, 0}},
        Outline{
            {0.45F, -1.1F}, {0.15F, -0.2F}, {0.75F, -0.2F}, {-0.45F, 1.1F}, {-0.15F, 0.2F}, {-0.75F, 0.2F}}};
    return symbols.at(group);
}

}  // namespace

void draw_group_symbol(Canvas& canvas, int group, glm::vec2 centre, float radius, Color color) {
    Outline outline = symbol(group);
    for (glm::vec2& point : outline) point = centre + point * radius;
    canvas.polyline(outline).fill(color);
}

void flood(Canvas& canvas, Theme::Motif motif, Box box, float shift, Color color) {
    constexpr int steps = 144;
    const glm::vec2 corner = box.top_left();
    Outline outline{corner + box.size, corner + glm::vec2{0, box.size.y}};
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / steps;
        const float dip = motif == Theme::Motif::waves
                              ? 0.014F * heading(6 * along + shift).y
                              : 0.028F * heading(1.3F * along + shift).y + 0.008F * heading(3.1F * along).x;
        outline.push_back(corner + box.size.x * glm::vec2{along, dip});
    }
    canvas.polyline(outline).fill(color);
}

void draw_snowflake(Canvas& canvas, glm::vec2 centre, float radius, Color color) {
    for (int arm = 0; arm < 6; ++arm) {
        const auto toward = [&](int sixths) {
            return heading(static_cast<float>(arm + sixths) / 6) * radius;
        };
        const glm::vec2 fork = centre + toward(0) * 0.58F;
        canvas.segment(centre, centre + toward(0));
        canvas.polyline(std::array{fork + toward(-1) * 0.3F, fork, fork + toward(1) * 0.3F});
    }
    canvas.stroke(color, 0.15F * radius);
}

void draw_weather(Canvas& canvas, Theme::Motif motif, Box box, Color color) {
    if (motif != Theme::Motif::snow) return;
    // Steps of these two irrational sizes scatter points evenly (Roberts 2018).
    constexpr glm::vec2 stride{0.7548777F, 0.5698403F};
    for (int flake = 1; flake <= 18; ++flake) {
        const glm::vec2 at = box.top_left() + box.size * glm::fract(stride * static_cast<float>(flake));
        draw_snowflake(canvas, at, box.size.x * (0.024F + 0.013F * static_cast<float>(flake % 3)), color);
    }
}

}  // namespace parlor::monopoly::art
