// What the island's scene shows, judged from its draw list.
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

#include "app/catan/maps.hpp"
#include "catan/classic.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/scene/island_scene.hpp"
#include "core/files.hpp"
#include "scene/motion.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

constexpr glm::ivec2 window{1280, 720};

/// A shuffled island, with nothing built, under the default view.
struct Isle {
    render::Assets assets;
    audio::Mixer mixer{audio::Output::none, resource_path("assets")};
    scene::Stage stage{assets, mixer, {}};
    Seating seating{.seats = {{.color = 0}, {.color = 1}}};
    Rules rules;
    GameInfo game{seating, rules, standard_edition().theme};
    IslandScene scene{stage, game};
    PublicState state{.seats = 2, .robber = rules.island.robber_start()};

    explicit Isle(std::string_view map = "classic", std::uint64_t seed = 1)
        : rules{shipped_island(map, seed)} {
        look(scene.extent().home());
    }

    void look(const scene::Viewpoint& view) {
        stage.camera().set_reduced_motion(true);
        stage.camera().go_to(view);
        stage.camera().update(0, {176, 8, 808, 704}, window, scene.extent());
    }

    /// More than the rules allow: a city on every corner, and a road on every edge.
    void build_everywhere() {
        state.players[seat_at(0)].cities = rules.grid().corners();
        state.players[seat_at(1)].roads = rules.grid().edges();
    }

    render::DrawList drawn(const Highlights& highlights = {}) const {
        render::DrawList list;
        scene.draw(list, state, nullptr, highlights);
        return list;
    }

    std::vector<render::Item> items_with(const std::string& picture, const render::DrawList& list) {
        const render::TextureId id = assets.picture("art/island/" + picture, render::Texture::Use::scene);
        std::vector<render::Item> items;
        for (const render::Item& item : list.items) {
            if (item.material.texture == id) items.push_back(item);
        }
        return items;
    }

    std::vector<render::Item> items_of(const std::string& model, const render::DrawList& list) {
        const auto& parts = assets.model("island/" + model).parts;
        std::vector<render::Item> items;
        for (const render::Item& item : list.items) {
            if (std::ranges::count(parts, item.mesh, &render::Model::Part::mesh) > 0) items.push_back(item);
        }
        return items;
    }

    /// The middle of each number's print, and a circle of points round its figures and pips.
    std::vector<glm::vec3> points_of_numbers(const render::DrawList& list) {
        std::vector<glm::vec3> points;
        for (const int number : {2, 3, 4, 5, 6, 8, 9, 10, 11, 12}) {
            for (const render::Item& print : items_with("number_" + std::to_string(number), list)) {
                points.emplace_back(print.transform[3]);
                for (int step = 0; step < 8; ++step) {
                    const float angle = glm::quarter_pi<float>() * static_cast<float>(step);
                    points.emplace_back(print.transform *
                                        glm::vec4{0.33F * std::cos(angle), 0, 0.33F * std::sin(angle), 1});
                }
            }
        }
        return points;
    }

    /// How many of the points the camera cannot see for the solid items.
    int hidden(const std::vector<glm::vec3>& points, const std::vector<render::Item>& items) const;
};

/// Where a point falls on the screen, and how far it is from the eye.
glm::vec3 seen(const glm::mat4& to_clip, glm::vec3 point) {
    const glm::vec4 clip = to_clip * glm::vec4{point, 1};
    return {clip.x / clip.w, clip.y / clip.w, clip.w};
}

bool covers(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c, const glm::vec3& point) {
    const auto area = [&](const glm::vec3& from, const glm::vec3& to) {
        return (from.x - point.x) * (to.y - point.y) - (from.y - point.y) * (to.x - point.x);
    };
    const float of_a = area(b, c);
    if (of_a < 0) return false;
    const float of_b = area(c, a);
    const float of_c = area(a, b);
    return of_b >= 0 && of_c >= 0 && of_a * a.z + of_b * b.z + of_c * c.z < (of_a + of_b + of_c) * point.z;
}

int Isle::hidden(const std::vector<glm::vec3>& points, const std::vector<render::Item>& items) const {
    const glm::mat4& view = stage.camera().view_projection();
    std::vector<glm::vec3> open;
    open.reserve(points.size());
    for (const glm::vec3 point : points) open.push_back(seen(view, point));
    for (const render::Item& item : items) {
        if (item.layer != render::Layer::piece) continue;
        const render::Mesh& mesh = assets[item.mesh];
        const glm::mat4 to_clip = view * item.transform;
        std::vector<glm::vec3> corners;
        glm::vec2 low{1};
        glm::vec2 high{-1};
        for (const render::Mesh::Vertex& vertex : mesh.vertices) {
            const glm::vec3& corner = corners.emplace_back(seen(to_clip, vertex.position));
            low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
            high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
        }
        std::erase_if(open, [&](const glm::vec3& point) {
            if (point.x < low.x || point.x > high.x || point.y < low.y || point.y > high.y) return false;
            for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
                const std::uint32_t* three = &mesh.indices[at];
                if (covers(corners[three[0]], corners[three[1]], corners[three[2]], point)) return true;
            }
            return false;
        });
    }
    return static_cast<int>(points.size() - open.size());
}

}  // namespace

TEST_CASE("from the default view nothing hides a number, however much is built") {
    const std::string map = GENERATE(from_range(shipped_map_ids()));
    CAPTURE(map);
    Isle isle(map, GENERATE(1, 2));
    isle.build_everywhere();
    isle.state.robber = isle.rules.island.numbered(6).front();
    const render::DrawList list = isle.drawn();
    std::vector<glm::vec3> points = isle.points_of_numbers(list);
    REQUIRE(static_cast<int>(points.size()) ==
            9 * (isle.rules.grid().hexes() - isle.rules.island.deserts()).size());
    CHECK(isle.hidden(points, list.items) == 0);

    for (glm::vec3& point : points) point.y -= layout::number_thickness;
    CHECK(isle.hidden(points, list.items) == std::ssize(points));
}

TEST_CASE("the numbers rise over the relief when the player looks from another side") {
    Isle isle(GENERATE("classic", "large"));
    const auto [yaw, pitch] =
        GENERATE(table<float, float>({{25, 51}, {-70, 51}, {120, 45}, {180, 51}, {0, 35}, {0, 89}}));
    CAPTURE(yaw, pitch);
    isle.state.robber = isle.rules.island.numbered(6).front();
    isle.look({.yaw = yaw, .pitch = pitch});
    const render::DrawList list = isle.drawn();
    CHECK(isle.hidden(isle.points_of_numbers(list), list.items) == 0);
}

TEST_CASE("the relief hides no road, and no place for a building") {
    const std::string map = GENERATE(from_range(shipped_map_ids()));
    CAPTURE(map);
    Isle isle(map);
    std::vector<glm::vec3> places;
    for (const Edge edge : isle.rules.grid().edges())
        places.push_back(scene::above(layout::centre(isle.rules.grid(), edge), layout::land_height + 0.1F));
    for (const Corner corner : isle.rules.grid().corners())
        places.push_back(
            scene::above(layout::centre(isle.rules.grid(), corner), layout::land_height + 0.03F));
    CHECK(isle.hidden(places, isle.drawn().items) == 0);
}

TEST_CASE("the robber perches in the middle of any hex, and hides neither its buildings nor its number") {
    const std::string map = GENERATE(from_range(shipped_map_ids()));
    CAPTURE(map);
    Isle isle(map);
    for (const Hex hex : isle.rules.grid().hexes()) {
        isle.state.robber = hex;
        const render::DrawList list = isle.drawn();
        const std::vector<render::Item> robber = isle.items_of("magpie", list);
        REQUIRE_FALSE(robber.empty());
        const glm::vec4 feet = robber.front().transform[3];
        CHECK(glm::distance(glm::vec2{feet.x, feet.z}, layout::centre(isle.rules.grid(), hex)) < 0.2F);

        std::vector<glm::vec3> points = isle.points_of_numbers(list);
        for (const Corner corner : isle.rules.grid()[hex].corners) {
            for (const glm::vec2 offset : {glm::vec2{0, 0}, {-0.2F, 0.15F}, {0, 0.15F}, {0.2F, 0.15F}})
                points.push_back(scene::above(layout::centre(isle.rules.grid(), corner) + offset,
                                              layout::land_height + 0.05F));
        }
        CHECK(isle.hidden(points, robber) == 0);
    }
}

TEST_CASE("from the default view nothing hides a harbor's rate, and no ship is small") {
    const std::string map = GENERATE(from_range(shipped_map_ids()));
    CAPTURE(map);
    Isle isle(map);
    isle.build_everywhere();
    const render::DrawList list = isle.drawn();
    std::vector<glm::vec3> figures;
    for (const Berth& ship : isle.scene.chart().berths) {
        // These lie just before the sail, at the two ends of its figures.
        const auto at = [&](float side) {
            return scene::above(ship.at) + ship.size * glm::vec3{side, 0.42F, 0.02F};
        };
        figures.insert(figures.end(), {at(-0.16F), at(0.16F)});
        CHECK(isle.stage.camera().pixel_of(at(0.31F)).x - isle.stage.camera().pixel_of(at(-0.31F)).x > 26);
    }
    CHECK(isle.hidden(figures, list.items) == 0);
}

TEST_CASE("the island moves only as ambient time passes, and then only in a few small items") {
    Isle isle;
    const render::DrawList before = isle.drawn();
    CHECK((isle.drawn() == before));

    isle.stage.pass_ambient_time(0.4F);
    const render::DrawList after = isle.drawn();
    REQUIRE(after.items.size() == before.items.size());
    int moved = 0;
    for (std::size_t at = 0; at < after.items.size(); ++at) {
        const render::Item& item = after.items[at];
        if (item == before.items[at] || !render::is_kept(item.layer)) continue;
        ++moved;
        CHECK(isle.assets[item.mesh].indices.size() < std::size_t{3} * 200);
    }
    CHECK(moved > 15);
    CHECK(moved < 60);
}

TEST_CASE("an edge, a free corner and a settlement each glow in a shape of their own") {
    Isle isle;
    const Corner home = classic_grid().corners().front();
    const Corner free = (classic_grid().corners() - CornerSet{home}).front();
    isle.state.players[isle.state.turn].settlements = {home};
    const render::DrawList list =
        isle.drawn({.corners = {home, free}, .edges = {classic_grid().edges().front()}});
    for (const auto& [picture, place] :
         {std::pair{"glow_corner", layout::centre(classic_grid(), free)},
          {"glow_arrow", layout::centre(classic_grid(), home)},
          {"glow_edge", layout::centre(classic_grid(), classic_grid().edges().front())}}) {
        const std::vector<render::Item> glows = isle.items_with(picture, list);
        REQUIRE(glows.size() == 1);
        const glm::vec4 at = glows.front().transform[3];
        CHECK(glm::distance(glm::vec2{at.x, at.z}, place) < 0.3F);
    }
}
