#include "render/simplify.hpp"

#include <meshoptimizer.h>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>

namespace parlor::render {
namespace {

using Vertex = Mesh::Vertex;
using Indices = std::vector<std::uint32_t>;

/// The same triangles, with one index for all the vertices that differ only in their normals. Otherwise every
/// crease would be a seam that must be kept.
Indices welded(const Mesh& mesh) {
    const Vertex& first = mesh.vertices.front();
    const std::array<meshopt_Stream, 3> streams{{{&first.position, sizeof first.position, sizeof first},
                                                 {&first.uv, sizeof first.uv, sizeof first},
                                                 {&first.paint, sizeof first.paint, sizeof first}}};
    Indices indices(mesh.indices.size());
    meshopt_generateShadowIndexBufferMulti(indices.data(), mesh.indices.data(), indices.size(),
                                           mesh.vertices.size(), streams.data(), streams.size());
    return indices;
}

/// Of the vertices at a point, the one whose normal best suits a triangle that faces this way.
std::uint32_t corner_for(std::vector<Vertex>& vertices, Indices& choices, glm::vec3 facing) {
    const std::uint32_t best = std::ranges::max(
        choices, {}, [&](std::uint32_t at) { return glm::dot(vertices[at].normal, facing); });
    const bool level = facing.y > 0.99F * glm::length(facing);
    if (!level || vertices[best].normal.y > 0.96F) return best;
    // A level top that has lost its bevel would otherwise be shaded like a dome.
    Vertex upright = vertices[best];
    upright.normal = {0, 1, 0};
    choices.push_back(static_cast<std::uint32_t>(vertices.size()));
    vertices.push_back(upright);
    return choices.back();
}

}  // namespace

Mesh simplified(const Mesh& mesh, float tolerance) {
    const Indices whole = welded(mesh);
    // Without the vertices that welding left unused, which would pass for seams.
    Indices renumbered(mesh.vertices.size());
    std::vector<glm::vec3> points(
        meshopt_optimizeVertexFetchRemap(renumbered.data(), whole.data(), whole.size(), renumbered.size()));
    std::vector<Indices> vertices_at(points.size());
    Indices kept(whole.size());
    for (std::size_t at = 0; at < whole.size(); ++at) {
        kept[at] = renumbered[whole[at]];
        points[kept[at]] = mesh.vertices[whole[at]].position;
        vertices_at[kept[at]].push_back(mesh.indices[at]);
    }
    const float* positions = &points.front().x;
    const float extent = meshopt_simplifyScale(positions, points.size(), sizeof(glm::vec3));
    kept.resize(meshopt_simplify(kept.data(), kept.data(), kept.size(), positions, points.size(),
                                 sizeof(glm::vec3), 0, tolerance / extent, 0, nullptr));

    Mesh coarse{mesh.vertices, {}};
    for (std::size_t at = 0; at < kept.size(); at += 3) {
        const glm::vec3 facing =
            glm::cross(points[kept[at + 1]] - points[kept[at]], points[kept[at + 2]] - points[kept[at]]);
        for (const std::uint32_t point : {kept[at], kept[at + 1], kept[at + 2]})
            coarse.indices.push_back(corner_for(coarse.vertices, vertices_at[point], facing));
    }
    coarse.vertices.resize(meshopt_optimizeVertexFetch(coarse.vertices.data(), coarse.indices.data(),
                                                       coarse.indices.size(), coarse.vertices.data(),
                                                       coarse.vertices.size(), sizeof(Vertex)));
    return coarse;
}

}  // namespace parlor::render
