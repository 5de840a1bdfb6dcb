#include "monopoly/table/scene/town_scene.hpp"

#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cmath>
#include <string>

#include "core/files.hpp"
#include "monopoly/art/layout.hpp"
#include "scene/seat_look.hpp"

namespace parlor::monopoly {
namespace {

using scene::above;
using scene::placed;

constexpr float water_level = 0.004F;
constexpr float rising_seconds = 0.6F;
/// The middle of the lighthouse's lantern.
constexpr glm::vec3 lighthouse_lantern{1.3F, 1.62F, 0.62F};
/// The top of the great fir.
constexpr glm::vec3 fir_star{1.3F, 1.84F, 0.62F};

struct Berth {
    const char* model;
    glm::vec2 at;
    float heading;
};
constexpr std::array<Berth, 3> berths{{{"harbor/schooner", {-0.35F, 0.72F}, 0.25F},
                                       {"harbor/steamer", {-1.35F, -0.35F}, 0.5F},
                                       {"harbor/sloop", {0.5F, -0.25F}, -0.35F}}};

/// An oval on the ice.
struct Circuit {
    const char* model;
    glm::vec2 centre;
    glm::vec2 reach;
    float start;  ///< In radians.
    float speed;  ///< In radians a second.
};
constexpr std::array<Circuit, 4> circuits{{{"winter/sleigh", {-0.3F, 0.1F}, {0.95F, 0.95F}, 1.7F, -0.2F},
                                           {"winter/skaters", {-0.3F, 0.1F}, {0.95F, 0.95F}, 4, -0.2F},
                                           {"winter/skater", {-0.3F, 0.1F}, {0.95F, 0.95F}, 5.7F, -0.2F},
                                           {"winter/skater", {-0.3F, 0.1F}, {0.4F, 0.3F}, 0.6F, 0.7F}}};

std::string folder_of(bool winter) {
    return winter ? "winter" : "harbor";
}

/// The ground's picture covers the middle of the board, water and land alike.
render::Mesh land_mesh() {
    render::Mesh land = render::read_model_file(resource_path("assets/models/town_ground.glb")).front().mesh;
    for (render::Mesh::Vertex& vertex : land.vertices)
        vertex.uv = glm::vec2{vertex.position.x, vertex.position.z} / (2 * layout::field_half) + 0.5F;
    return land;
}

/// Two opposite shafts of light along x. Each is a level fan and an upright one, which fade toward their
/// edges.
render::Mesh beam_mesh() {
    constexpr float length = 1.9F;
    constexpr float spread = 0.36F;
    render::Mesh beam;
    const auto add = [&](glm::vec3 at, float opacity) {
        beam.vertices.push_back({at, {0, 1, 0}, {}, {1, 1, 1, opacity}});
    };
    for (const float way : {-1.0F, 1.0F}) {
        for (const glm::vec3 side :
             {glm::vec3{0, 0, spread}, {0, 0, -spread}, {0, spread, 0}, {0, -spread, 0}}) {
            const glm::vec3 ahead{way * length, 0, 0};
            const auto first = static_cast<std::uint32_t>(beam.vertices.size());
            add(0.06F * ahead, 1);
            add(0.06F * ahead + 0.25F * side, 0.3F);
            add(ahead, 0);
            add(ahead + side, 0);
            beam.indices.insert(beam.indices.end(),
                                {first, first + 1, first + 2, first + 1, first + 3, first + 2});
        }
    }
    return beam;
}

/// A level disc, which fades from its middle.
render::Mesh halo_mesh() {
    constexpr std::uint32_t sides = 16;
    render::Mesh halo{{{{}, {0, 1, 0}, {}}}, {}};
    for (std::uint32_t side = 0; side < sides; ++side) {
        const float angle = glm::two_pi<float>() * static_cast<float>(side) / sides;
        const glm::vec3 out = above({std::cos(angle), std::sin(angle)});
        halo.vertices.push_back({0.45F * out, {0, 1, 0}, {}, {1, 1, 1, 0.3F}});
        halo.vertices.push_back({out, {0, 1, 0}, {}, {1, 1, 1, 0}});
        const std::uint32_t inner = 1 + 2 * side;
        const std::uint32_t next = 1 + 2 * ((side + 1) % sides);
        halo.indices.insert(halo.indices.end(),
                            {0, inner, next, inner, inner + 1, next, next, inner + 1, next + 1});
    }
    return halo;
}

}  // namespace

TownScene::TownScene(scene::Stage& stage, const GameInfo& game)
    : stage_(stage),
      game_(game),
      winter_(game.edition.theme.miniatures == Theme::Miniatures::winter),
      kit_(stage.assets(), folder_of(winter_)),
      ground_group_(winter_ ? stage.assets().group("winter town") : stage.assets().lasting_group()),
      ground_(stage.assets().texture(
          *ground_group_, "town ground", render::Texture::Use::scene,
          [image = render::load_png(resource_path("assets/textures") /
                                    (folder_of(winter_) + "_ground.png"))] { return image; })),
      land_(stage.assets().mesh("town land", land_mesh)) {
    PARLOR_ASSERT(game.edition.theme.miniatures != Theme::Miniatures::none);
    for (const char* district : {"/walls", "/hill", "/bay", "/west", "/east"})
        scenery_.push_back(&stage.assets().model(folder_of(winter_) + district));
    if (winter_) {
        for (const Circuit& circuit : circuits) craft_.push_back(&stage.assets().model(circuit.model));
    } else {
        for (const Berth& berth : berths) craft_.push_back(&stage.assets().model(berth.model));
    }
    for (const SquareSet group : game.rules.board.groups) {
        if (game.rules.board.streets.includes(group)) streets_.push_back(group);
    }
    PARLOR_ASSERT(streets_.size() == town::quarter_count);
}

void TownScene::draw(render::DrawList& list, const Happenings& now) const {
    constexpr float width = 2 * layout::field_half;
    list.items.push_back({land_, {.texture = ground_}, glm::mat4{1}, render::Layer::surface});
    list.items.push_back({stage_.assets().quad(),
                          {.texture = ground_},
                          placed({0, water_level, 0}, {width, 1, width}),
                          render::Layer::surface});
    for (const render::Model* district : scenery_) district->draw(list, glm::mat4{1});
    for (int quarter = 0; quarter < town::quarter_count; ++quarter) draw_quarter(list, quarter, now);
    if (winter_) {
        draw_skaters(list);
        draw_halo(list, fir_star);
    } else {
        draw_boats(list);
        draw_beam(list);
        draw_halo(list, lighthouse_lantern);
    }
}

void TownScene::draw_quarter(render::DrawList& list, int quarter, const Happenings& now) const {
    const SquareSet streets = streets_.at(quarter);
    const auto phase_in = [&](const TableView& state) { return town::phase_of(game_.rules, state, streets); };
    const int phase = phase_in(now.shown);
    const town::Livery livery{
        .walls =
            glm::mix(render::linear(game_.group(streets.front()).color), render::linear(0xFFF4E0), 0.14F),
        .roofs = phase > 0 ? scene::seat_tint(game_.seating[now.shown.owner(streets.front())]) : glm::vec4{1},
        .lit = !now.shown.mortgaged.meets(streets)};

    const Moment* change = now.latest([&](const Moment& moment) {
        return moment.contacted && share_after_contact(moment, rising_seconds) < 1 &&
               phase_in(moment.before) != phase_in(moment.after);
    });
    if (change == nullptr || stage_.camera().reduced_motion()) {
        kit_.draw_quarter(list, quarter, phase, livery);
        return;
    }
    // A new building springs from its lot, a little too far, and settles.
    const float share = share_after_contact(*change, rising_seconds);
    const float height = std::lerp(0.3F, 1.0F, scene::ease(scene::share_of(share, 0, 0.6F))) +
                         0.14F * scene::arc(scene::share_of(share, 0.3F, 1));
    const int earlier = phase_in(change->before);
    int at = 0;
    for (const town::Lot& lot : town::lots_of(quarter))
        kit_.draw_lot(list, quarter, phase, at++, livery,
                      lot.buildings.at(earlier) == lot.buildings.at(phase) ? 1 : height);
}

void TownScene::draw_boats(render::DrawList& list) const {
    for (std::size_t boat = 0; boat < berths.size(); ++boat) {
        const float swell = 1.3F * stage_.ambient_time() + 2.1F * static_cast<float>(boat);
        const glm::mat4 afloat = placed(above(berths.at(boat).at, 0.012F * std::sin(swell)), glm::vec3{1},
                                        berths.at(boat).heading + 0.05F * std::sin(0.37F * swell));
        craft_.at(boat)->draw(list,
                              glm::rotate(glm::rotate(afloat, 0.07F * std::sin(0.8F * swell), {1, 0, 0}),
                                          0.035F * std::cos(swell), {0, 0, 1}));
    }
}

void TownScene::draw_beam(render::DrawList& list) const {
    list.items.push_back({stage_.assets().mesh("lighthouse beam", beam_mesh),
                          {.color = render::linear(0xFFF0B8, 0.7F)},
                          placed(lighthouse_lantern, glm::vec3{1}, 0.35F + 0.6F * stage_.effect_time()),
                          render::Layer::effect});
}

void TownScene::draw_halo(render::DrawList& list, glm::vec3 at) const {
    const glm::quat facing(glm::vec3{0, 1, 0}, glm::normalize(stage_.camera().eye() - at));
    list.items.push_back({stage_.assets().mesh("halo", halo_mesh),
                          {.color = render::linear(0xFFE596, 0.8F)},
                          placed(at, glm::vec3{0.42F}) * glm::mat4_cast(facing),
                          render::Layer::effect});
}

void TownScene::draw_skaters(render::DrawList& list) const {
    for (std::size_t skater = 0; skater < circuits.size(); ++skater) {
        const Circuit& circuit = circuits.at(skater);
        const float angle = circuit.start + circuit.speed * stage_.ambient_time();
        const glm::vec2 out{std::cos(angle), std::sin(angle)};
        const glm::vec2 ahead = circuit.speed * circuit.reach * glm::vec2{-out.y, out.x};
        craft_.at(skater)->draw(list, placed(above(circuit.centre + circuit.reach * out, water_level),
                                             glm::vec3{1}, -std::atan2(ahead.y, ahead.x)));
    }
}

}  // namespace parlor::monopoly
