#include "catan/table/sea/water.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

#include "parlor/core/random.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

using scene::above;

// These are distances from the waterline.
constexpr float breaker_line = 0.45F;
constexpr float deep_water = 0.8F;
/// The coast's points that a wave spans, and those from one wave's start to the next's.
constexpr int wave_steps = 9;
constexpr int wave_spacing = 4;

/// A lake is calm, and its ripples keep near the bank.
float roughness_of(const Shore& shore) {
    return shore.lake ? 0.5F : 1;
}

/// The point at this distance from the waterline. It leaves at the mean angle of its neighbours, so that what
/// leaves from the two sides of a cove does not cross.
glm::vec2 at_sea(const Shore& shore, int index, float distance) {
    const glm::vec2 seaward = shore[index - 2].seaward + shore[index].seaward + shore[index + 2].seaward;
    return shore[index].water + distance * roughness_of(shore) * glm::normalize(seaward);
}

float fraction(int part, int whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

/// Joins the last two vertices to the two before them.
void extend_strip(render::Mesh& mesh) {
    const auto at = static_cast<std::uint32_t>(mesh.vertices.size() - 4);
    mesh.indices.insert(mesh.indices.end(), {at, at + 1, at + 2, at + 1, at + 3, at + 2});
}

struct Crest {
    glm::vec2 at;
    glm::vec2 drift;
    glm::vec2 half_width;  ///< Toward its front.
    float strength;
};

void add_crest(render::Mesh& mesh, const Crest& crest, float phase, bool joined) {
    for (const float side : {-1.0F, 1.0F}) {
        mesh.vertices.push_back({above(crest.at + side * crest.half_width),
                                 above(crest.drift),
                                 {phase, side},
                                 {1, 1, 1, crest.strength}});
    }
    if (joined) extend_strip(mesh);
}

void add_wave(const Shore& shore, render::Mesh& mesh, int first, float phase) {
    for (int step = 0; step <= wave_steps; ++step) {
        const glm::vec2 start = at_sea(shore, first + step, breaker_line);
        const glm::vec2 drift = shore[first + step].water - start;
        const float fullness = std::sqrt(scene::arc(fraction(step, wave_steps))) * roughness_of(shore);
        add_crest(mesh, {start, drift, glm::normalize(drift) * (0.03F + 0.06F * fullness), fullness}, phase,
                  step > 0);
    }
}

void add_glint(render::Mesh& mesh, glm::vec2 at, float phase) {
    for (int step = -1; step <= 1; ++step) {
        const glm::vec2 along{0.11F * static_cast<float>(step), step == 0 ? -0.012F : 0};
        add_crest(mesh, {at + along, {0.12F, 0.03F}, {0, 0.03F}, step == 0 ? 0.9F : 0}, phase, step > -1);
    }
}

}  // namespace

render::Mesh surf_mesh(const Coast& coast) {
    render::Mesh mesh;
    Random random(7);
    for (const Shore& shore : coast) {
        for (int first = 0; first < shore.size(); first += wave_spacing) {
            // Two sets, half a period apart, whose landfall travels along the shore.
            const float set = 0.5F * static_cast<float>(first / wave_spacing % 2);
            add_wave(shore, mesh, first, set + fraction(first, 60) + random.real(0, 0.1F));
        }
        for (int index = 0; index < shore.size(); index += shore.lake ? 6 : 2) {
            const glm::vec2 at = at_sea(shore, index, random.real(breaker_line, deep_water));
            add_glint(mesh, at, random.real());
        }
    }
    return mesh;
}

render::Mesh shallows_mesh(const Coast& coast) {
    render::Mesh mesh;
    for (const Shore& shore : coast) {
        for (int index = 0; index <= shore.size(); index += 2) {
            for (const auto& [distance, strength] : {std::pair{-0.17F, 1.0F}, {deep_water, 0.0F}})
                mesh.vertices.push_back({above(at_sea(shore, index, distance)), {}, {}, {1, 1, 1, strength}});
            if (index > 0) extend_strip(mesh);
        }
    }
    return mesh;
}

}  // namespace parlor::catan
