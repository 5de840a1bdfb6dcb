#include "monopoly/art/ornaments.hpp"

#include <glm/common.hpp>

#include <array>
#include <cmath>
#include <vector>

#include "monopoly/layout/emblems.hpp"

namespace parlor::monopoly::art {

void draw_group_symbol(Canvas& canvas, int group, glm::vec2 centre, float radius, Color color) {
    Outline outline = group_symbol(group);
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
