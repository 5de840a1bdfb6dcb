#include "catan/table/scene/land.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string_view>
#include <utility>

#include "catan/rules/names.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/scene/props.hpp"
#include "core/files.hpp"
#include "core/json.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

constexpr std::array<std::string_view, 4> mover_names{"tree", "sheep", "sails", "smoke"};
constexpr float face_height = layout::land_height + layout::number_thickness;
/// The share of a number's radius that its figures and pips reach.
constexpr float print_share = 0.72F;
/// A number rises by steps of this, since each move has the shadows round it drawn again.
constexpr float rise_step = 0.04F;
/// The farthest tiles are seen from this much lower than the middle one.
constexpr float far_row_degrees = 7;
constexpr glm::vec4 blocked_land{0.52F, 0.5F, 0.58F, 1};
constexpr glm::vec4 blocked_number{0.72F, 0.7F, 0.74F, 1};
constexpr glm::vec4 rolled_number{1.1F, 0.88F, 0.3F, 1};

Mover read_mover(const Field& field, glm::vec2 tile_centre) {
    constexpr int unit = 1000;
    const std::vector<Field> at = field["at"].items(3, 3);
    const auto length = [&](std::size_t axis) {
        return static_cast<float>(at[axis].integer(-unit, unit)) / unit;
    };
    return {static_cast<Mover::Kind>(field["kind"].choice(mover_names)),
            scene::above(tile_centre) + glm::vec3{length(0), length(1), length(2)},
            glm::radians(static_cast<float>(field["degrees"].integer(0, 360)))};
}

/// From 0 to 2, and never the same for two hexes that touch.
std::size_t carving_at(Axial place) {
    return ((place.q - place.r) % 3 + 3) % 3;
}

/// The highest point in each small square of a tile, where that is above a number's face.
std::vector<glm::vec3> summits_of(const render::Assets& assets, const render::Model& model) {
    constexpr float square = 0.07F;
    std::map<std::pair<long, long>, glm::vec3> highest;
    for (const render::Model::Part& part : model.parts) {
        for (const render::Mesh::Vertex& vertex : assets[part.mesh].vertices) {
            const glm::vec3& at = vertex.position;
            if (at.y <= face_height) continue;
            glm::vec3& summit =
                highest.try_emplace({std::lround(at.x / square), std::lround(at.z / square)}, at)
                    .first->second;
            if (at.y > summit.y) summit = at;
        }
    }
    std::vector<glm::vec3> summits;
    summits.reserve(highest.size());
    for (const auto& [place, summit] : highest) summits.push_back(summit);
    return summits;
}

}  // namespace

IslandLand::IslandLand(scene::Stage& stage, const Island& island, float remoteness)
    : stage_(stage),
      island_(island),
      number_size_(std::clamp(remoteness / 1.3F, 1.0F, 1.25F)),
      token_(island_model(stage.assets(), "token")),
      post_(island_model(stage.assets(), "post")),
      life_(stage) {
    render::Assets& assets = stage.assets();
    read_json_file(resource_path("assets/models") / "island/tiles.json", [&](const Field& terrains) {
        std::map<std::string, std::vector<glm::vec3>> summits;
        for (const Hex hex : grid().hexes()) {
            const Tile& tile = island[hex];
            const std::vector<Field> carvings = terrains[name_in(terrain_names, tile.terrain)].items(1);
            const Field& carving = carvings[carving_at(grid()[hex].at) % carvings.size()];
            const std::string& name = carving["name"].text();
            Plot& plot = plots_[hex];
            plot.model =
                with_ground(island_model(assets, "tile_" + name), island_picture(assets, "ground_" + name));
            for (const Field& mover : carving["movers"].items())
                plot.movers.push_back(read_mover(mover, layout::centre(grid(), hex)));
            if (!tile.yields()) continue;
            plot.number = island_picture(
                assets, tile.number == 0 ? "number_open" : fmt::format("number_{}", tile.number));
            if (!summits.contains(name)) summits[name] = summits_of(assets, plot.model);
            plot.summits = summits[name];
            for (const Mover& mover : plot.movers)
                plot.summits.push_back(mover.top() - scene::above(layout::centre(grid(), hex)));
        }
    });
}

void IslandLand::draw(render::DrawList& list, Hex blocked, int rolled) const {
    for (const Hex hex : grid().hexes()) {
        const std::size_t first = list.items.size();
        draw_terrain(list, hex);
        const Tile& tile = island_[hex];
        if (!tile.yields()) continue;
        if (hex == blocked) {
            tint_since(list, first, blocked_land);
            draw_number(list, hex, blocked_number);
        } else {
            draw_number(list, hex, tile.number == rolled ? rolled_number : glm::vec4{1});
        }
    }
}

void IslandLand::draw_terrain(render::DrawList& list, Hex hex) const {
    plots_[hex].model.draw(list, scene::placed(scene::above(layout::centre(grid(), hex))));
    for (const Mover& mover : plots_[hex].movers) life_.draw(list, mover);
}

glm::vec3 IslandLand::number_face(Hex hex) const {
    // It goes by the view that the player has chosen, so that the numbers keep still during a camera's shot.
    const scene::Viewpoint& view = stage_.camera().goal();
    const float yaw = glm::radians(view.yaw);
    const glm::vec2 toward_eye{std::sin(yaw), std::cos(yaw)};
    const float slope = std::tan(glm::radians(view.pitch - far_row_degrees));
    const float radius = layout::number_radius * number_size_;
    const float print_reach = print_share * radius;
    // It grows mostly toward the south, where the relief is low.
    const float advance = layout::number_advance + 0.8F * (radius - layout::number_radius);
    float height = face_height;
    for (const glm::vec3& summit : plots_[hex].summits) {
        const float south = summit.z - advance;
        // The relief leaves room only for a number of the usual size.
        if (number_size_ > 1 && glm::length(glm::vec2{summit.x, south}) < 0.95F * radius)
            height = std::max(height, summit.y);
        const float before = summit.x * toward_eye.x + south * toward_eye.y;
        if (before <= 0) continue;
        // Perspective lets a summit hide what is not straight behind it.
        const float aside =
            std::max(std::abs(summit.x * toward_eye.y - south * toward_eye.x) - 0.3F * before, 0.0F);
        if (aside >= print_reach) continue;
        const float gap = before - std::sqrt(print_reach * print_reach - aside * aside);
        height = std::max(height, summit.y - slope * std::max(gap, 0.0F));
    }
    const float rise = rise_step * std::ceil((height - face_height) / rise_step - 0.2F);
    return scene::above(layout::centre(grid(), hex) + glm::vec2{0, advance}, face_height + rise);
}

glm::mat4 IslandLand::perch(Hex hex) const {
    // It stands on the far rim of the number, which it must never hide.
    return scene::placed(number_face(hex), glm::vec3{1}, upright_angle(stage_.camera())) *
           scene::placed({0, 0, -0.85F * layout::number_radius * number_size_});
}

void IslandLand::draw_number(render::DrawList& list, Hex hex, glm::vec4 tint) const {
    const glm::vec3 face = number_face(hex);
    const glm::vec3 foot = face - glm::vec3{0, layout::number_thickness, 0};
    if (const float lift = foot.y - layout::land_height; lift > 0.01F)
        post_.draw(list, scene::placed({foot.x, layout::land_height, foot.z}, {1, lift, 1}));
    token_.draw(list, scene::placed(foot, {number_size_, 1, number_size_}));
    // The face is part of the print, which no shadow dims.
    const std::size_t first = list.items.size();
    draw_print(list, stage_.assets(), plots_[hex].number,
               scene::placed(face, glm::vec3{0.95F * layout::number_radius * number_size_},
                             upright_angle(stage_.camera())));
    tint_since(list, first, tint);
}

}  // namespace parlor::catan
