#include "monopoly/table/scene/town_kit.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "core/files.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly::town {
namespace {

constexpr std::uint32_t whitewash = 0xFBF0D8;
constexpr std::uint32_t dark_glass = 0x2C4058;
constexpr std::uint32_t lamp_glow = 0xFFB838;
/// They are duller than any seat's colour.
constexpr std::array<std::uint32_t, 5> unowned_roofs{0xC86E4E, 0x74849E, 0xD48A62, 0xB45E50, 0xC27A58};
constexpr std::array<float, 3> shades{1, 0.8F, 0.9F};

void append(render::Mesh& whole, const render::Mesh& part, const glm::mat4& transform, glm::vec4 color) {
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    for (const std::uint32_t corner : part.indices) whole.indices.push_back(first + corner);
    for (const render::Mesh::Vertex& vertex : part.vertices) {
        // Little light reaches the foot of a wall in a narrow street.
        const float daylight = std::lerp(0.72F, 1.0F, scene::share_of(vertex.position.y, 0, 0.25F));
        whole.vertices.push_back({glm::vec3(transform * glm::vec4{vertex.position, 1}),
                                  glm::normalize(glm::vec3(transform * glm::vec4{vertex.normal, 0})),
                                  {},
                                  {glm::vec3(color) * daylight, 1}});
    }
}

}  // namespace

Kit::Kit(render::Assets& assets, std::string folder) : assets_(assets), folder_(std::move(folder)) {
    for (const std::string_view name : building_names)
        models_.push_back(
            render::read_model_file(resource_path(fmt::format("assets/models/{}/{}.glb", folder_, name))));
    for (int quarter = 0; quarter < quarter_count; ++quarter) lots_.at(quarter) = lots_of(quarter);
}

void Kit::draw_quarter(render::DrawList& list, int quarter, int phase, const Livery& livery) const {
    draw(list, merged(quarter, phase, 0, static_cast<int>(lots_.at(quarter).size())), livery, glm::mat4{1});
}

void Kit::draw_lot(render::DrawList& list, int quarter, int phase, int lot, const Livery& livery,
                   float height) const {
    const glm::vec3 foot = lots_.at(quarter).at(lot).at;
    draw(list, merged(quarter, phase, lot, lot + 1), livery,
         glm::translate(scene::placed(foot, {1, height, 1}), -foot));
}

const Kit::Meshes& Kit::merged(int quarter, int phase, int first, int end) const {
    const auto [entry, is_new] = merged_.try_emplace({quarter, phase, first, end});
    if (!is_new) return entry->second;
    std::map<Finish, render::Mesh> meshes;
    for (int lot = first; lot < end; ++lot)
        add_lot(meshes, lots_.at(quarter).at(lot), phase, lot + 2 * quarter);
    for (auto& each : meshes) {
        const std::string label = fmt::format("{} {} {} {} {} {}", folder_, quarter, phase, first, end,
                                              static_cast<int>(each.first));
        entry->second[each.first] = assets_.mesh(label, [&each] { return std::move(each.second); });
    }
    return entry->second;
}

void Kit::add_lot(std::map<Finish, render::Mesh>& meshes, const Lot& lot, int phase, int variety) const {
    const glm::mat4 transform = scene::placed(lot.at, glm::vec3{lot.size}, lot.turn);
    const glm::vec4 shade{shades.at(variety % shades.size())};
    const bool owned = phase > 0;
    const auto finish_of = [&](const std::string& material) -> std::pair<Finish, glm::vec4> {
        if (material.starts_with("wall"))
            return variety % 4 == 3 ? std::pair{Finish::paint, render::linear(whitewash)}
                                    : std::pair{Finish::wall, shade};
        if (material.starts_with("roof"))
            return owned ? std::pair{Finish::roof, shade}
                         : std::pair{Finish::paint,
                                     render::linear(unowned_roofs.at(variety % unowned_roofs.size()))};
        if (material == "window")
            return owned ? std::pair{Finish::window, glm::vec4{1}}
                         : std::pair{Finish::paint, render::linear(dark_glass)};
        return {material == "lamplight" ? Finish::lamp : Finish::paint, glm::vec4{1}};
    };
    for (const render::ModelPiece& piece : models_.at(static_cast<std::size_t>(lot.buildings.at(phase)))) {
        const auto [finish, color] = finish_of(piece.material_name);
        append(meshes[finish], piece.mesh, transform, color * piece.material.color);
    }
}

void Kit::draw(render::DrawList& list, const Meshes& meshes, const Livery& livery,
               const glm::mat4& transform) {
    const render::Material alight{.color = render::linear(lamp_glow), .glow = 1};
    for (const auto& [finish, mesh] : meshes) {
        render::Material material{.roughness = 0.7F};
        switch (finish) {
            case Finish::paint: break;
            // The lamp hangs high, so walls need some light of their own to show their colour.
            case Finish::wall: material = {.color = livery.walls, .roughness = 0.7F, .glow = 0.22F}; break;
            case Finish::roof: material.color = livery.roofs; break;
            case Finish::window:
                material = livery.lit ? alight : render::Material{.color = render::linear(dark_glass)};
                break;
            case Finish::lamp: material.glow = 0.8F; break;
        }
        list.items.push_back({mesh, material, transform});
    }
}

}  // namespace parlor::monopoly::town
