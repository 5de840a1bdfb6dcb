#include "monopoly/table/scene/token_figure.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <array>
#include <map>
#include <ranges>
#include <span>
#include <vector>

#include "render/simplify.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

/// Metal mirrors a dim room, so a token must give back more light than it gets to look polished.
constexpr glm::vec4 token_polish{1.9F, 1.9F, 1.9F, 1};
/// As a share of the base's diameter.
constexpr float token_edge_width = 0.02F;

/// The model swollen a little and turned inside out, so that it shows only round the model's outline.
render::Mesh edge_mesh(const render::Assets& assets, const render::Model& model) {
    render::Mesh edge;
    // The vertices on both sides of a crease become one, or the swelling would tear it open.
    std::map<std::array<float, 3>, std::uint32_t> welded;
    for (const render::Model::Part& part : model.parts) {
        const render::Mesh& mesh = assets[part.mesh];
        std::vector<std::uint32_t> renumbered;
        for (const render::Mesh::Vertex& vertex : mesh.vertices) {
            const glm::vec3 at = vertex.position;
            const auto [entry, is_new] =
                welded.try_emplace({at.x, at.y, at.z}, static_cast<std::uint32_t>(edge.vertices.size()));
            if (is_new) edge.vertices.push_back({at, {0, 1e-4F, 0}, {}});
            edge.vertices.at(entry->second).normal += vertex.normal;
            renumbered.push_back(entry->second);
        }
        for (const std::uint32_t corner : std::views::reverse(mesh.indices))
            edge.indices.push_back(renumbered.at(corner));
    }
    for (render::Mesh::Vertex& vertex : edge.vertices) {
        vertex.normal = glm::normalize(vertex.normal);
        vertex.position += token_edge_width * vertex.normal;
    }
    return render::simplified(edge, token_edge_width / 3);
}

}  // namespace

void draw_token_figure(render::DrawList& list, render::Assets& assets, const SeatSetup& seat,
                       const glm::mat4& transform) {
    const render::Model& model = scene::token_model(assets, seat.token);
    const std::size_t first = list.items.size();
    model.draw(list, transform, scene::seat_tint(seat));
    for (render::Item& item : std::span(list.items).subspan(first)) {
        if (item.material.metallic > 0.5F) item.material.color *= token_polish;
    }
    // As a decal it casts no shadow and takes no light.
    list.items.push_back(
        {assets.mesh(fmt::format("token edge {}", seat.token), [&] { return edge_mesh(assets, model); }),
         {.color = {0.006F, 0.007F, 0.012F, 1}, .glow = 1},
         transform,
         render::Layer::decal});
}

}  // namespace parlor::monopoly
