#include "catan/table/scene/water.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>

#include "catan/table/layout.hpp"
#include "parlor/core/random.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

using scene::above;

// These are distances from the tiles.
constexpr float waterline = 0.27F;
constexpr float breaker_line = 0.72F;
constexpr float deep_water = 1.08F;

constexpr int waves_round = 15;
constexpr int wave_steps = 10;
constexpr int glint_count = 56;

/// The distance from the tiles, taken for discs that run softly into each other.
float offshore(const Grid& grid, glm::vec2 point) {
    constexpr float softness = 0.06F;
    constexpr float tile_radius = 0.94F;
    float nearness = 0;
    for (const Hex hex : grid.hexes())
        nearness += std::exp((tile_radius - glm::distance(point, layout::centre(grid, hex))) / softness);
    return -softness * std::log(nearness);
}

/// `turn` is the share of the way round the island.
glm::vec2 at_sea(const Grid& grid, float turn, float distance) {
    const glm::vec2 bearing{std::cos(glm::two_pi<float>() * turn), std::sin(glm::two_pi<float>() * turn)};
    float reach = 6;
    for (int step = 0; step < 5; ++step) reach -= offshore(grid, bearing * reach) - distance;
    return bearing * reach;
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

void add_wave(const Grid& grid, render::Mesh& mesh, float first_turn, float phase) {
    for (int step = 0; step <= wave_steps; ++step) {
        const float along = fraction(step, wave_steps);
        const float turn = first_turn + along * 1.15F / waves_round;
        const glm::vec2 start = at_sea(grid, turn, breaker_line);
        const glm::vec2 drift = at_sea(grid, turn, waterline) - start;
        const float fullness = std::sqrt(scene::arc(along));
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

render::Mesh surf_mesh(const Grid& grid) {
    render::Mesh mesh;
    Random random(7);
    const auto chance = [&] { return fraction(random.below(1000), 1000); };
    for (int wave = 0; wave < 2 * waves_round; ++wave) {
        // Two sets, half a period apart, whose landfall travels round the island.
        const float turn = fraction(wave, 2 * waves_round);
        add_wave(grid, mesh, turn, 0.5F * static_cast<float>(wave % 2) + 2 * turn + 0.1F * chance());
    }
    for (int glint = 0; glint < glint_count; ++glint) {
        const glm::vec2 at =
            at_sea(grid, fraction(glint, glint_count), std::lerp(breaker_line, deep_water, chance()));
        add_glint(mesh, at, chance());
    }
    return mesh;
}

render::Mesh shallows_mesh(const Grid& grid) {
    constexpr int steps = 72;
    render::Mesh mesh;
    for (int step = 0; step <= steps; ++step) {
        for (const auto& [distance, strength] : {std::pair{0.1F, 1.0F}, {deep_water, 0.0F}})
            mesh.vertices.push_back(
                {above(at_sea(grid, fraction(step, steps), distance)), {}, {}, {1, 1, 1, strength}});
        if (step > 0) extend_strip(mesh);
    }
    return mesh;
}

}  // namespace parlor::catan
