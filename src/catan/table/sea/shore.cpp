#include "catan/table/sea/shore.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>
#include <span>

#include "parlor/core/random.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

using render::Mesh;
using scene::above;

constexpr std::uint32_t pale_stone = 0xB0AEA4;
constexpr std::uint32_t dark_stone = 0x74787C;
constexpr std::uint32_t marram = 0x849A4E;

/// The same place has the same luck, whatever else is on the map.
Random luck_at(glm::vec2 place) {
    return Random(
        static_cast<std::uint64_t>(std::lround(37 * place.x) * 100'003 + std::lround(41 * place.y)));
}

glm::vec2 bearing_of(float turns) {
    return {std::cos(glm::two_pi<float>() * turns), std::sin(glm::two_pi<float>() * turns)};
}

/// A flat convex face. Its corners run anticlockwise, seen from outside.
void add_face(Mesh& mesh, std::span<const glm::vec3> corners, std::uint32_t paint) {
    const glm::vec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec3 corner : corners)
        mesh.vertices.push_back({corner, normal, {}, render::linear(paint)});
    for (std::uint32_t at = 2; at < corners.size(); ++at)
        mesh.indices.insert(mesh.indices.end(), {first, first + at - 1, first + at});
}

void add_boulder(Mesh& mesh, const Rock& rock, float height, std::uint32_t paint, Random& luck) {
    constexpr int sides = 5;
    std::array<glm::vec2, sides> reach{};
    const float turn = luck.real();
    for (int side = 0; side < sides; ++side)
        reach.at(side) =
            rock.radius * luck.real(0.8F, 1.1F) * bearing_of(turn - static_cast<float>(side) / sides);
    std::array<glm::vec3, sides> top{};
    for (int side = 0; side < sides; ++side) {
        const auto point = [&](int step, float width, float rise) {
            return above(rock.at + width * reach.at((side + step) % sides), rise * height);
        };
        add_face(mesh,
                 std::array{point(0, 0.9F, 0), point(1, 0.9F, 0), point(1, 1, 0.55F), point(0, 1, 0.55F)},
                 paint);
        add_face(mesh,
                 std::array{point(0, 1, 0.55F), point(1, 1, 0.55F), point(1, 0.55F, 1), point(0, 0.55F, 1)},
                 paint);
        top.at(side) = point(0, 0.55F, 1);
    }
    add_face(mesh, top, paint);
}

/// A fan of grass, leaning with the west wind.
void add_tuft(Mesh& mesh, glm::vec3 root) {
    for (const float lean : {-0.04F, 0.012F, 0.06F}) {
        const glm::vec3 foot = root + glm::vec3{0.3F * lean, 0, 0};
        const glm::vec3 tip = foot + glm::vec3{lean, 0.1F - 0.4F * std::abs(lean), -0.2F * lean};
        for (const float turn : {0.0F, 1.0F / 3, 2.0F / 3}) {
            add_face(mesh,
                     std::array{foot + above(0.014F * bearing_of(turn + 1.0F / 3)),
                                foot + above(0.014F * bearing_of(turn)), tip},
                     marram);
        }
    }
}

glm::vec2 across_beach(const CoastPoint& point, float share) {
    return glm::mix(point.land, point.water, share);
}

/// One straight or mitred length of moulding, between two points of the sea's edge.
void add_moulding(Mesh& mesh, std::span<const glm::vec2> profile, const std::array<glm::vec2, 2>& ends,
                  const std::array<glm::vec2, 2>& outward) {
    constexpr float grain_span = 16;
    const glm::vec2 out = glm::normalize(outward[0] + outward[1]);
    const bool runs_east = std::abs(out.y) > std::abs(out.x);
    for (std::size_t at = 0; at + 1 < profile.size(); ++at) {
        const glm::vec2 slope = glm::normalize(profile[at + 1] - profile[at]);
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::size_t end : {0U, 1U}) {
            for (const glm::vec2 point : {profile[at], profile[at + 1]}) {
                const glm::vec3 place = above(ends.at(end) + point.x * outward.at(end), point.y);
                const glm::vec2 grain =
                    runs_east ? glm::vec2{place.x, place.z + place.y} : glm::vec2{place.z, place.x + place.y};
                mesh.vertices.push_back(
                    {place, above(-slope.y * outward.at(end), slope.x), grain / grain_span});
            }
        }
        mesh.indices.insert(mesh.indices.end(),
                            {first, first + 2, first + 1, first + 1, first + 2, first + 3});
    }
}

/// `profile` has each point's distance out from the sea's edge and its height, from the inside outward.
Mesh moulding_round(const Area& sea, float scale, std::vector<glm::vec2> profile) {
    // The lamp's light is worked out at the vertices, so a long side needs several.
    constexpr int lengths_a_side = 6;
    constexpr int steps_a_corner = 3;
    const float radius = 0.16F * scale;
    for (glm::vec2& point : profile) point.x *= scale;
    std::vector<std::array<glm::vec2, 2>> path;
    const auto pivot = [&](int corner) {
        return sea.centre +
               (sea.reach - radius) * glm::sign(bearing_of((static_cast<float>(corner) + 0.5F) / 4));
    };
    for (int corner = 0; corner < 4; ++corner) {
        for (int step = 0; step < steps_a_corner + lengths_a_side; ++step) {
            const float turned = static_cast<float>(std::min(step, steps_a_corner)) / steps_a_corner;
            const float run = static_cast<float>(std::max(step - steps_a_corner, 0)) / lengths_a_side;
            const glm::vec2 out = bearing_of((static_cast<float>(corner) + turned) / 4);
            path.push_back({glm::mix(pivot(corner), pivot(corner + 1), run) + radius * out, out});
        }
    }
    Mesh mesh;
    for (std::size_t at = 0; at < path.size(); ++at) {
        const auto& [from, to] = std::pair{path[at], path[(at + 1) % path.size()]};
        add_moulding(mesh, profile, {from[0], to[0]}, {from[1], to[1]});
    }
    return mesh;
}

}  // namespace

std::array<Rock, 3> rocks_of_skerry(glm::vec2 at) {
    Random luck = luck_at(at);
    const float turn = luck.real();
    const float radius = luck.real(0.17F, 0.23F);
    return {{{at, radius},
             {at + 1.35F * radius * bearing_of(turn), 0.58F * radius},
             {at + 1.4F * radius * bearing_of(turn + luck.real(0.25F, 0.4F)), 0.4F * radius}}};
}

Mesh beach_mesh(const Coast& coast, const Area& sea) {
    // Each is a share of the way to the water, a height and a slope. The first lies under the tiles.
    constexpr std::array<glm::vec3, 3> courses{
        {{-0.1F, 0.1F, 0.22F}, {0.45F, 0.065F, 0.32F}, {1, -0.002F, 0.42F}}};
    Mesh mesh;
    for (const Shore& shore : coast) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (int index = 0; index < shore.size(); ++index) {
            for (const glm::vec3 course : courses) {
                const glm::vec2 at = across_beach(shore[index], course[0]);
                mesh.vertices.push_back({above(at, course[1]),
                                         glm::normalize(above(course[2] * shore[index].seaward, 1)),
                                         (at - sea.low()) / (2.0F * sea.reach)});
            }
            for (const std::uint32_t band : {0U, 1U}) {
                const std::uint32_t here = first + 3 * index + band;
                const std::uint32_t next = first + 3 * ((index + 1) % shore.size()) + band;
                mesh.indices.insert(mesh.indices.end(), {here, next, here + 1, here + 1, next, next + 1});
            }
        }
    }
    return mesh;
}

Mesh rocks_mesh(const Coast& coast, const std::vector<glm::vec2>& skerries) {
    Mesh mesh;
    for (const Shore& shore : coast) {
        // Halfway along an edge, since piers and buildings stand at the corners.
        for (int middle = Shore::points_an_edge / 2; middle < shore.size(); middle += Shore::points_an_edge) {
            Random luck = luck_at(shore[middle].land);
            if (luck.real() > 0.36F) continue;
            for (const auto& [share, radius] : {std::pair{0.85F, 0.085F}, {1.2F, 0.05F}}) {
                const glm::vec2 at =
                    across_beach(shore[middle], share) + glm::vec2{luck.real(-0.08F, 0.08F), 0};
                const std::uint32_t paint = luck.below(2) == 0 ? pale_stone : dark_stone;
                add_boulder(mesh, {at, radius}, 0.02F + radius, paint, luck);
            }
            add_tuft(mesh, above(across_beach(shore[middle - 1], 0.55F), 0.05F));
        }
    }
    for (const glm::vec2 skerry : skerries) {
        Random luck = luck_at(skerry);
        for (const auto& [at, radius] : rocks_of_skerry(skerry)) {
            add_boulder(mesh, {at, radius}, 0.8F * radius, dark_stone, luck);
            add_boulder(mesh, {at - glm::vec2{0.2F * radius, 0}, 0.6F * radius}, 1.5F * radius, pale_stone,
                        luck);
        }
    }
    return mesh;
}

Mesh rim_mesh(const Area& sea, float scale) {
    return moulding_round(sea, scale,
                          {{0, 0.05F}, {0.05F, 0.1F}, {0.27F, 0.1F}, {0.33F, 0.04F}, {0.33F, -0.16F}});
}

Mesh inlay_mesh(const Area& sea, float scale) {
    return moulding_round(sea, scale, {{-0.06F, -0.01F}, {-0.05F, 0.05F}, {0.01F, 0.055F}});
}

}  // namespace parlor::catan
