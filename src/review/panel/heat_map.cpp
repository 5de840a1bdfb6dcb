#include "review/panel/heat_map.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "review/panel/figures.hpp"
#include "scene/motion.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::review {
namespace {

constexpr std::array<std::uint32_t, 5> heat_colors{0x2B2A5E, 0x7A2E7E, 0xC9445F, 0xF58B3C, 0xFDE68A};

/// How a place of one shape is covered. Lengths are shares of its size.
struct Cover {
    std::vector<glm::vec2> outline;
    float lift = 0;  ///< The cover floats this far above the board's relief.
    float hole = 0;  ///< This much is left open in the middle, for a number.
    float span = 1;  ///< Less than 1 leaves the borders bare, for pieces.
    float label_below = 0;
};

const Cover& cover_of(Heat::Shape shape) {
    static const Cover square{
        {{-0.5F, -0.5F}, {-0.5F, 0.5F}, {0.5F, 0.5F}, {0.5F, -0.5F}}, 0.02F, 0, 1, 0.27F};
    static const Cover hex{
        {{0, -0.5F}, {-0.5F, -0.25F}, {-0.5F, 0.25F}, {0, 0.5F}, {0.5F, 0.25F}, {0.5F, -0.25F}},
        0.3F,
        0.56F,
        0.88F,
        0.29F};
    return shape == Heat::Shape::square ? square : hex;
}

/// Fills the outline, but for a hole of the same shape.
render::MeshId band_mesh(render::Assets& assets, Heat::Shape shape, float hole) {
    return assets.mesh(fmt::format("heat {} {}", static_cast<int>(shape), hole), [&] {
        render::Mesh mesh;
        for (const glm::vec2 corner : cover_of(shape).outline) {
            mesh.vertices.push_back({scene::above(corner), {0, 1, 0}, {}});
            mesh.vertices.push_back({scene::above(corner * hole), {0, 1, 0}, {}});
        }
        const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
        for (std::uint32_t at = 0; at < count; at += 2) {
            const std::uint32_t next = (at + 2) % count;
            mesh.indices.insert(mesh.indices.end(), {at, next, at + 1, next, next + 1, at + 1});
        }
        return mesh;
    });
}

glm::vec2 vector_of(Spot spot) {
    return {spot.x, spot.y};
}

float share_of(const Place& place, const Heat& heat) {
    return static_cast<float>(place.total()) / static_cast<float>(most_earned(heat));
}

/// On a large map in a small window, a hex has no room for a tag beside its own number.
bool hides_its_place(const ui::Kit& kit, const scene::Camera& camera, const Heat& heat, const Place& place) {
    constexpr float narrowest_tagged_hex = 42;
    const auto pixel_at = [&](float share) {
        return camera.pixel_of(scene::above(vector_of(place.centre) + glm::vec2{share * place.size.x, 0}));
    };
    return heat.shape == Heat::Shape::hex &&
           glm::distance(pixel_at(0.5F), pixel_at(-0.5F)) < narrowest_tagged_hex * ui::pixels_per_unit(kit);
}

}  // namespace

ui::Color heat_color(float share) {
    const float along = std::clamp(share, 0.F, 1.F) * (heat_colors.size() - 1);
    const std::size_t at = std::min(static_cast<std::size_t>(along), heat_colors.size() - 2);
    return ui::mix({heat_colors.at(at)}, {heat_colors.at(at + 1)}, along - at);
}

std::int64_t most_earned(const Heat& heat) {
    std::int64_t most = 1;
    for (const Place& place : heat.places) most = std::max(most, place.total());
    return most;
}

scene::Extent seen_from_above(scene::Extent board, const Heat& heat) {
    for (const Place& place : heat.places) {
        const glm::vec2 away = glm::abs(vector_of(place.centre) - board.centre);
        board.reach = glm::max(board.reach, away + vector_of(place.size) / 2.0F);
    }
    return board;
}

void draw_heat(render::DrawList& list, render::Assets& assets, const Heat& heat, std::optional<int> lit) {
    const Cover& cover = cover_of(heat.shape);
    const auto lay = [&](const Place& place, float hole, glm::vec4 color) {
        list.items.push_back({band_mesh(assets, heat.shape, hole),
                              {.color = color, .glow = 1},
                              scene::placed(scene::above(vector_of(place.centre), heat.height + cover.lift),
                                            {place.size.x * cover.span, 1, place.size.y * cover.span}),
                              render::Layer::decal});
    };
    for (const Place& place : heat.places) {
        lay(place, place.can_earn ? cover.hole : 0,
            place.total() > 0 ? render::linear(heat_color(share_of(place, heat)).rgb, 0.8F)
                              : render::linear(ui::color::well.rgb, 0.8F));
    }
    if (lit) lay(heat.places.at(*lit), 0.88F, glm::vec4{1});
}

void label_heat(ui::Kit& kit, ui::Rect room, const scene::Camera& camera, const Story& story,
                std::optional<int> lit) {
    const Heat& heat = story.heat;
    const Cover& cover = cover_of(heat.shape);
    std::vector<ui::Rect> taken;
    for (int at = 0; at < std::ssize(heat.places); ++at) {
        const Place& place = heat.places[at];
        if (place.total() == 0) continue;
        const glm::vec2 spot = vector_of(place.centre) + glm::vec2{0, cover.label_below * place.size.y};
        const glm::vec2 centre =
            camera.pixel_of(scene::above(spot, heat.height + cover.lift)) / ui::pixels_per_unit(kit);
        if (lit != at && hides_its_place(kit, camera, heat, place)) continue;
        const Message text = short_text(story.wording, static_cast<double>(place.total()));
        const ui::Rect tag =
            ui::Rect::around(centre, std::max(ui::text_width(kit, text, ui::Font::label) + 7, 26.F), 19);
        // Only their margins may touch.
        const auto covers = [&](const ui::Rect& other) {
            const ui::Rect shared = tag.overlap(other);
            return shared.width > 7 && shared.height > 7;
        };
        if (!room.inset(tag.width / 2, tag.height / 2).contains(centre) || std::ranges::any_of(taken, covers))
            continue;
        taken.push_back(tag);
        ui::fill(kit, tag, lit == at ? ui::color::text : ui::color::well.faded(0.92F), 6);
        ui::text(kit, tag, text,
                 {ui::Font::label, lit == at ? ui::color::ink : ui::color::text, ui::Align::centre});
    }
}

std::optional<int> place_at(const scene::Camera& camera, const Heat& heat, glm::vec2 pixel) {
    const Cover& cover = cover_of(heat.shape);
    const std::optional<glm::vec2> ground = camera.ground_at(pixel, heat.height + cover.lift);
    if (!ground) return std::nullopt;
    for (int at = 0; at < std::ssize(heat.places); ++at) {
        const Place& place = heat.places[at];
        const glm::vec2 point = (*ground - vector_of(place.centre)) / vector_of(place.size);
        bool inside = true;
        glm::vec2 from = cover.outline.back();
        for (const glm::vec2 to : cover.outline) {
            inside = inside && (to.x - from.x) * (point.y - from.y) <= (to.y - from.y) * (point.x - from.x);
            from = to;
        }
        if (inside) return at;
    }
    return std::nullopt;
}

}  // namespace parlor::review
