#include "scene/die_faces.hpp"

#include <array>
#include <cstdint>

#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

constexpr ui::Color lacquer{0xB92A2A};
constexpr ui::Color gilt{0xFFDC7C};
constexpr float dice_gap_share = 1.0F / 7;

void draw_bus(ui::Kit& kit, ui::Rect face, ui::Color body, ui::Color marks) {
    const auto part = [&](float x, float y, float width, float height, ui::Color color, float radius) {
        ui::fill(kit,
                 ui::Rect::around(face.centre() + glm::vec2{x, y} * face.width, width * face.width,
                                  height * face.width),
                 color, radius * face.width);
    };
    part(0, -0.045F, 0.78F, 0.43F, marks, 0.08F);
    for (const float x : {-0.225F, 0.0F, 0.225F}) part(x, -0.105F, 0.17F, 0.15F, body, 0.015F);
    for (const float x : {-0.21F, 0.21F}) {
        part(x, 0.19F, 0.25F, 0.25F, body, 0.125F);
        part(x, 0.19F, 0.18F, 0.18F, marks, 0.09F);
    }
}

/// Four needles that cross, since a shape must be convex.
void draw_compass_star(ui::Kit& kit, ui::Rect face, ui::Color color) {
    constexpr std::array<glm::vec2, 4> needles{{{0.44F, 0}, {0, 0.44F}, {0.23F, 0.23F}, {-0.23F, 0.23F}}};
    for (const glm::vec2 tip : needles) {
        const glm::vec2 side = 0.27F * glm::vec2{-tip.y, tip.x};
        ui::shape(kit, face.centre(), face.width, std::array{tip, side, -tip, -side}, color);
    }
}

}  // namespace

void draw_speed_die(ui::Kit& kit, ui::Rect rect, int face, float strength, float opacity) {
    const ui::Color body =
        ui::mix(ui::mix(ui::color::raised, lacquer, 0.16F), lacquer, strength).faded(opacity);
    const ui::Color marks =
        ui::mix(ui::color::muted, face > bus_face ? gilt : ui::color::text, strength).faded(opacity);
    ui::die_face(kit, rect, face < bus_face ? face : 0, body, marks);
    if (face == bus_face) draw_bus(kit, rect, body, marks);
    if (face > bus_face) draw_compass_star(kit, rect, marks);
}

float roll_width(Roll roll, float die_size) {
    return die_size * ((1 + dice_gap_share) * static_cast<float>(roll.count()) - dice_gap_share);
}

void draw_roll(ui::Kit& kit, ui::Rect row, Roll roll, float die_size, float opacity) {
    const auto next = [&] {
        return ui::Rect::around(row.cut_left(die_size, dice_gap_share * die_size).centre(), die_size,
                                die_size);
    };
    for (const std::int8_t face : {roll.first, roll.second})
        ui::die_face(kit, next(), face, ui::color::text.faded(opacity));
    if (roll.third != 0) draw_speed_die(kit, next(), roll.third, 1, opacity);
}

}  // namespace parlor::scene
