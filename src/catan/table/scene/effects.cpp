#include "catan/table/scene/effects.hpp"

#include <glm/gtc/constants.hpp>

#include <cmath>

#include "catan/table/layout.hpp"
#include "catan/table/scene/pieces.hpp"
#include "catan/table/scene/props.hpp"
#include "parlor/core/random.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::catan {
namespace {

using layout::land_height;
using scene::above;
using scene::placed;
using scene::share_of;

constexpr std::uint32_t lamplight = 0xFFE9A8;
constexpr std::uint32_t harvest_gold = 0xFFE680;
constexpr int confetti_count = 180;

/// A ring with a corner to the north, brightest at a radius of 1, which fades in to `inner` and out to
/// `outer`.
render::Mesh halo_mesh(std::uint32_t sides, float inner, float outer) {
    render::Mesh mesh;
    for (std::uint32_t side = 0; side < sides; ++side) {
        const float angle = glm::two_pi<float>() * static_cast<float>(side) / static_cast<float>(sides);
        for (const float radius : {inner, 1.0F, outer}) {
            mesh.vertices.push_back({above(radius * glm::vec2{std::sin(angle), std::cos(angle)}),
                                     {},
                                     {},
                                     {1, 1, 1, radius == 1 ? 1 : 0}});
        }
        for (const std::uint32_t band : {0U, 1U}) {
            const std::uint32_t here = 3 * side + band;
            const std::uint32_t next = 3 * ((side + 1) % sides) + band;
            mesh.indices.insert(mesh.indices.end(), {here, here + 1, next, here + 1, next + 1, next});
        }
    }
    return mesh;
}

void add_effect(render::DrawList& list, render::MeshId mesh, const glm::mat4& transform, glm::vec4 color) {
    if (color.a > 0) list.items.push_back({mesh, {.color = color}, transform, render::Layer::effect});
}

float fade_of_win(float share) {
    return share_of(share, 0, 0.08F) - share_of(share, 0.85F, 1);
}

}  // namespace

glm::vec4 light_during(const Moment& moment) {
    const auto* over = showing<event::GameOver>(&moment);
    if (over == nullptr || over->winner == Seat::none) return glm::vec4{1};
    // Each step of it draws the whole picture again, so there are few.
    constexpr float steps = 4;
    const float dusk = std::round(steps * fade_of_win(share_of(moment.time, 0, moment.timing.end))) / steps;
    return dusk == 0 ? glm::vec4{1} : glm::mix(glm::vec4{1}, glm::vec4{0.26F, 0.27F, 0.42F, 1}, dusk);
}

IslandEffects::IslandEffects(scene::Stage& stage, const GameInfo& game)
    : camera_(stage.camera()),
      game_(game),
      quad_(stage.assets().quad()),
      puff_(island_picture(stage.assets(), "puff")),
      hex_halo_(stage.assets().mesh("hex halo", [] { return halo_mesh(6, 0.7F, 1.08F); })),
      round_halo_(stage.assets().mesh("round halo", [] { return halo_mesh(28, 0.85F, 1.06F); })) {}

void IslandEffects::draw(render::DrawList& list, const PublicState& shown, const Moment& moment) const {
    const float end = moment.timing.end + moment.timing.tail;
    const float share = share_of(moment.time, 0, end);
    const float strength = std::sqrt(scene::arc(share));
    if (const auto* produced = showing<event::Produced>(&moment)) {
        for (const Hex hex : produced->hexes) {
            add_effect(list, hex_halo_,
                       placed(above(layout::centre(game_.grid(), hex), land_height), glm::vec3{0.9F}),
                       render::linear(harvest_gold, 0.85F * strength));
        }
    } else if (const std::optional<Action> piece = piece_in(moment.event)) {
        if (moment.contacted) draw_dust(list, *piece, share_of(moment.time, moment.timing.contact, end));
    } else if (const auto* cut = showing<event::RoadCut>(&moment)) {
        draw_roads(list, shown.players[cut->seat], strength);
    } else if (const auto* award = showing<event::AwardMoved>(&moment)) {
        if (award->award == Award::longest_road && award->to != Seat::none)
            draw_roads(list, shown.players[award->to], strength);
    } else if (const auto* over = showing<event::GameOver>(&moment)) {
        if (over->winner != Seat::none) draw_win(list, shown, over->winner, share);
    }
}

void IslandEffects::draw_haze(render::DrawList& list, const glm::mat4& pose, glm::vec4 color) const {
    if (color.a > 0)
        list.items.push_back({quad_, {.color = color, .texture = puff_}, pose, render::Layer::effect});
}

void IslandEffects::draw_dust(render::DrawList& list, const Action& piece, float age) const {
    constexpr int puffs = 9;
    const float reach = (piece.verb == Verb::build_city ? 0.38F : 0.28F) + 0.2F * std::sqrt(age);
    for (int puff = 0; puff < puffs; ++puff) {
        const float bearing = glm::two_pi<float>() * static_cast<float>(puff) / puffs;
        const glm::vec2 at =
            position_of_piece(game_.grid(), piece) + reach * glm::vec2{std::cos(bearing), std::sin(bearing)};
        draw_haze(list, placed(above(at, land_height + 0.1F * age), glm::vec3{0.2F + 0.2F * age}, bearing),
                  render::linear(0xF6EBD2, 0.8F * (1 - age)));
    }
}

void IslandEffects::draw_roads(render::DrawList& list, const Player& player, float strength) const {
    for (const Edge edge : player.roads) {
        draw_haze(list,
                  placed(above(layout::centre(game_.grid(), edge), land_height + 0.09F), {1.15F, 1, 0.5F},
                         layout::angle_of(layout::along(game_.grid(), edge))),
                  render::linear(lamplight, 0.75F * strength));
    }
}

void IslandEffects::draw_win(render::DrawList& list, const PublicState& shown, Seat winner,
                             float share) const {
    const Player& player = shown.players[winner];
    const float fade = fade_of_win(share);
    draw_roads(list, player, 0.5F * fade);
    std::vector<glm::vec2> homes;
    for (const Corner corner : player.buildings()) homes.push_back(layout::centre(game_.grid(), corner));
    if (homes.empty()) return;

    const float pulse = 3 * share - std::floor(3 * share);
    for (const glm::vec2 home : homes) {
        draw_haze(list, placed(above(home, land_height + 0.2F), glm::vec3{1.5F}),
                  render::linear(lamplight, 0.3F * fade));
        add_effect(list, round_halo_, placed(above(home, land_height), glm::vec3{0.5F + 0.6F * pulse}),
                   render::linear(lamplight, 0.8F * fade * (1 - pulse)));
    }
    if (camera_.reduced_motion()) return;
    // Each of the winner's buildings throws confetti, which shoots up and then flutters down.
    const std::array colors{scene::seat_tint(game_.seating[winner]), render::linear(0xFFF8E8),
                            scene::seat_tint(game_.seating[winner]), render::linear(0xFFC535)};
    Random random(1);
    const auto chance = [&] { return static_cast<float>(random.below(1000)) / 1000; };
    for (int scrap = 0; scrap < confetti_count; ++scrap) {
        const float start = 0.3F * chance();
        const float bearing = glm::two_pi<float>() * chance();
        const float reach = 0.5F + 2.8F * chance();
        const float height = 2 + 3 * chance();
        const float age = share_of(share, start, start + 0.7F);
        const float flown = 1 - std::exp(-7 * age);
        const glm::vec2 at =
            homes[scrap % homes.size()] + glm::vec2{std::cos(bearing), std::sin(bearing)} * reach * flown;
        const glm::mat4 pose =
            placed(above(at, land_height + height * flown * (1 - age)), glm::vec3{1}, bearing + 5 * age);
        const float size = share_of(age, 0, 0.04F) - share_of(age, 0.85F, 1);
        if (size <= 0) continue;
        add_effect(
            list, quad_,
            glm::scale(glm::rotate(pose, 6 * reach * age, {1, 0, 0}), glm::vec3{0.2F, 1, 0.12F} * size),
            colors.at(scrap / homes.size() % colors.size()));
    }
}

}  // namespace parlor::catan
