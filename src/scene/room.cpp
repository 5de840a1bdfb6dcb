#include "scene/room.hpp"

#include <cmath>

#include "scene/motion.hpp"

namespace parlor::scene {
namespace {

/// The model is drawn this much smaller, so that its edge is near enough to be seen.
constexpr float table_scale = 0.76F;
/// These are in the model's units.
constexpr glm::vec2 flat_top_reach{16, 12};
constexpr float leg_length = 14;
constexpr float floor_reach = 125;

/// The flat middle of the table's top, with the grain that the model has there. Laid over the model, it
/// spares the renderer the thousands of triangles of an edge that is seldom in view.
render::Mesh table_top() {
    constexpr float texture_span = 16;
    render::Mesh top{.indices = {0, 2, 1, 1, 2, 3}};
    for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        const glm::vec2 at = corner * flat_top_reach;
        top.vertices.push_back({above(at), {0, 1, 0}, at / texture_span});
    }
    return top;
}

/// How far a point lies outside a rectangle round the origin; inside, it is negative.
float outside_by(glm::vec2 point, glm::vec2 reach) {
    const glm::vec2 past = glm::abs(point) - reach;
    return std::max(past.x, past.y);
}

float soft_step(float value, float edge, float width) {
    return ease(share_of(value, edge - width, edge + width));
}

/// A red rug with a blue border, on oak boards. The colour is linear.
glm::vec3 floor_paint(glm::vec2 at) {
    constexpr glm::vec3 oak{0.30F, 0.16F, 0.075F};
    constexpr glm::vec3 madder{0.27F, 0.04F, 0.035F};
    constexpr glm::vec3 indigo{0.035F, 0.06F, 0.12F};
    constexpr glm::vec3 straw{0.42F, 0.28F, 0.13F};
    constexpr float board_width = 3;
    const float board = std::floor(at.x / board_width);
    const float seam = soft_step(std::abs(at.x / board_width - board - 0.5F), 0.45F, 0.08F);
    const glm::vec3 boards = oak * (1 + 0.18F * std::sin(board * 12.9F)) * (1 - 0.5F * seam);

    const float out = outside_by(at, {33, 30});
    const float lozenge = std::abs(std::sin(at.x * 0.6F)) + std::abs(std::sin(at.y * 0.6F));
    glm::vec3 rug = glm::mix(madder, indigo, 0.8F * (1 - soft_step(lozenge, 0.75F, 0.12F)));
    rug = glm::mix(rug, straw, 0.5F * (1 - soft_step(lozenge, 0.3F, 0.12F)));
    rug = glm::mix(rug, glm::mix(indigo, straw, 0.4F * soft_step(lozenge, 1.6F, 0.15F)),
                   soft_step(out, -5.5F, 0.3F));
    for (const float stripe : {-5.5F, -1.0F})
        rug = glm::mix(straw, rug, soft_step(std::abs(out - stripe), 0.25F, 0.3F));
    return glm::mix(rug, boards, soft_step(out, 0, 0.3F));
}

/// What spills past the table from its lamp, two standing lamps, a fire to the left and the moon through a
/// window.
glm::vec3 floor_light(glm::vec2 at) {
    const auto patch = [&](glm::vec2 centre, float radius) {
        return std::exp(-glm::dot(at - centre, at - centre) / (radius * radius));
    };
    const float unshaded = 0.3F + 0.7F * soft_step(outside_by(at - glm::vec2{4, -2}, {15, 12}), 0, 6);
    const glm::vec2 in_window = glm::abs(glm::vec2{at.x - 36 + 0.35F * (at.y + 36), at.y + 36});
    const float panes = 1 - soft_step(outside_by(in_window - glm::vec2{3.6F, 6}, {3, 5.2F}), 0, 0.8F);
    return glm::vec3{0.15F, 0.125F, 0.11F} * (unshaded * patch({}, 75)) +
           glm::vec3{0.3F, 0.19F, 0.09F} * (patch({6, -72}, 20) + patch({66, 6}, 18)) +
           glm::vec3{0.42F, 0.19F, 0.06F} * patch({-42, -28}, 15) + glm::vec3{0.05F, 0.13F, 0.42F} * panes;
}

/// The floor is never in focus, so a small picture with its light painted on will do.
render::Image paint_floor() {
    constexpr int size = 512;
    // It ends in the colour that the renderer clears to.
    constexpr glm::vec3 darkness{0.002F, 0.0012F, 0.0012F};
    render::Image image{size, size};
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const glm::vec2 at = ((glm::vec2{x, y} + 0.5F) / (size / 2.0F) - 1.0F) * floor_reach;
            const float fade = 1 - ease(share_of(glm::length(at), 0.7F * floor_reach, floor_reach));
            const glm::vec3 color = 255.0F * glm::sqrt(darkness + floor_paint(at) * floor_light(at) * fade);
            for (const float channel : {color.r, color.g, color.b, 255.0F})
                image.pixels.push_back(static_cast<std::uint8_t>(std::lround(channel)));
        }
    }
    return image;
}

}  // namespace

Room::Room(render::Assets& assets)
    : table_(assets.model("table")),
      top_(assets.mesh("table top", table_top)),
      quad_(assets.quad()),
      floor_(assets.texture("floor", render::Texture::Use::scene, paint_floor)) {}

void Room::draw(render::DrawList& list, float height) const {
    const auto [centre, scale] = list.lamp;
    const glm::vec3 size{table_scale * scale};
    list.items.push_back(
        {top_, table_.parts.front().material, placed(above(centre, height), size), render::Layer::surface});
    table_.draw(list, placed(above(centre, height - 0.002F), size), glm::vec4{1}, render::Layer::surface);
    list.items.push_back(
        {quad_,
         {.glow = 1, .texture = floor_},
         placed(above(centre, height - leg_length * size.y), glm::vec3{2 * floor_reach * scale}),
         render::Layer::surface});
}

}  // namespace parlor::scene
