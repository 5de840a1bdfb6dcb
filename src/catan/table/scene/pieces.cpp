#include "catan/table/scene/pieces.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

#include "catan/table/cues.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/scene/props.hpp"
#include "core/overloaded.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::catan {
namespace {

constexpr float settlement_size = 0.98F;
constexpr float city_size = 0.97F;
constexpr std::uint32_t symbol_ink = 0x14181F;
/// Pieces are brighter than the land, so that a seat's colour stands out from a terrain of the same hue.
constexpr glm::vec4 fresh_paint{1.4F, 1.4F, 1.4F, 1};
constexpr float outline_width = 0.016F;
constexpr glm::vec3 shoulder{0.03F, 0.285F, 0};

/// Where a piece's model leaves room for the seat's symbol, as tools/assets/models/island/pieces.py builds
/// it: on a road's deck, or on the near slope of a roof.
glm::mat4 symbol_pose(Verb piece) {
    if (piece == Verb::build_road) return scene::placed({0, 0.096F, 0}, glm::vec3{0.056F});
    const glm::vec3 ridge =
        piece == Verb::build_city ? glm::vec3{0, 0.385F, 0.04F} : glm::vec3{0.105F, 0.285F, 0.01F};
    constexpr glm::vec3 down_the_slope{0, -0.032F, 0.072F};
    glm::mat4 lean{1};
    lean[1].z = -0.16F;
    const glm::mat4 stance = scene::placed({0, 0.02F, 0}, glm::vec3{1}, glm::radians(10.0F)) * lean;
    return glm::rotate(stance * scene::placed(ridge + down_the_slope, glm::vec3{0.07F}),
                       glm::quarter_pi<float>(), {1, 0, 0});
}

/// The model, swollen and turned inside out, so that only a line round it shows.
render::Mesh outline_mesh(const render::Assets& assets, const render::Model& model) {
    render::Mesh outline;
    for (const render::Model::Part& part : model.parts) {
        const render::Mesh& mesh = assets[part.mesh];
        const auto first = static_cast<std::uint32_t>(outline.vertices.size());
        for (const render::Mesh::Vertex& vertex : mesh.vertices)
            outline.vertices.push_back({vertex.position + outline_width * vertex.normal, vertex.normal, {}});
        for (const std::uint32_t index : mesh.indices) outline.indices.push_back(first + index);
    }
    std::ranges::reverse(outline.indices);
    return outline;
}

}  // namespace

std::optional<Action> piece_in(const Event& event) {
    using Piece = std::optional<Action>;
    return std::visit(
        Overloaded{[](const event::RoadBuilt& e) -> Piece { return Action::road(e.edge); },
                   [](const event::SettlementBuilt& e) -> Piece { return Action::settlement(e.corner); },
                   [](const event::CityBuilt& e) -> Piece { return Action::city(e.corner); },
                   [](const auto&) -> Piece { return std::nullopt; }},
        event);
}

glm::vec2 position_of_piece(const Grid& grid, const Action& piece) {
    if (piece.verb == Verb::move_robber) return layout::centre(grid, piece.hex);
    return piece.verb == Verb::build_road ? layout::centre(grid, piece.edge)
                                          : layout::centre(grid, piece.corner);
}

IslandPieces::IslandPieces(scene::Stage& stage, const GameInfo& game, const IslandLand& land)
    : stage_(stage),
      game_(game),
      land_(land),
      road_(island_model(stage.assets(), "road")),
      settlement_(island_model(stage.assets(), "settlement")),
      city_(island_model(stage.assets(), "city")),
      robber_(island_model(stage.assets(), "magpie")),
      flying_robber_(island_model(stage.assets(), "magpie_flying")),
      wing_(island_model(stage.assets(), "magpie_wing")),
      robber_outline_(
          stage.assets().mesh("magpie outline", [&] { return outline_mesh(stage.assets(), robber_); })) {}

void IslandPieces::draw(render::DrawList& list, const PublicState& shown, const Moment* moment) const {
    for (const Seat seat : shown.everyone()) {
        const Player& player = shown.players[seat];
        for (const Edge edge : player.roads) draw_piece(list, Action::road(edge), seat, 0);
        for (const Corner corner : player.settlements) draw_piece(list, Action::settlement(corner), seat, 0);
        for (const Corner corner : player.cities) draw_piece(list, Action::city(corner), seat, 0);
    }
    draw_robber(list, shown.robber, moment);
    if (moment == nullptr || moment->contacted) return;
    if (const std::optional<Action> piece = piece_in(moment->event)) {
        const float contact = moment->timing.contact;
        const float share = scene::share_of(moment->time, contact - drop_seconds, contact);
        if (share > 0) draw_piece(list, *piece, shown.turn, 1.3F * (1 - share * share));
    }
}

void IslandPieces::draw_piece(render::DrawList& list, const Action& piece, Seat seat, float lift) const {
    if (piece.verb == Verb::move_robber) {
        draw_perched(list, piece.hex, lift);
        return;
    }
    const bool road = piece.verb == Verb::build_road;
    const bool city = piece.verb == Verb::build_city;
    const glm::vec3 at = scene::above(position_of_piece(game_.grid(), piece), layout::land_height + lift);
    // Buildings and symbols face the viewer, since a triangle's point tells two seats apart.
    glm::mat4 upright = scene::placed(at, glm::vec3{road ? 1 : (city ? city_size : settlement_size)},
                                      upright_angle(stage_.camera()));
    if (!road) upright *= reclined(stage_.camera());
    const glm::vec4 tint = scene::seat_tint(game_.seating[seat]);
    const std::size_t first = list.items.size();
    if (road) {
        road_.draw(list,
                   scene::placed(at, glm::vec3{1}, layout::angle_of(layout::along(game_.grid(), piece.edge))),
                   tint);
    } else {
        (city ? city_ : settlement_).draw(list, upright, tint);
    }
    tint_since(list, first, fresh_paint);
    list.items.push_back({scene::symbol_mesh(stage_.assets(), game_.seating[seat].color),
                          {.color = render::linear(symbol_ink), .glow = 1},
                          upright * symbol_pose(piece.verb),
                          render::Layer::decal});
}

void IslandPieces::draw_robber(render::DrawList& list, Hex hex, const Moment* moment) const {
    const auto* flight = showing<event::RobberMoved>(moment);
    if (flight != nullptr && !moment->contacted) {
        draw_flight(list, *flight, *moment);
        return;
    }
    // The robber hops twice when it blocks a harvest.
    const float hops = showing<event::Blocked>(moment) != nullptr
                           ? 2 * scene::share_of(moment->time, 0, moment->timing.end)
                           : 0;
    const float lift = 0.28F * scene::arc(hops - std::floor(hops));
    draw_perched(list, hex, lift);
}

void IslandPieces::draw_perched(render::DrawList& list, Hex hex, float lift) const {
    const glm::mat4 pose = land_.perch(hex) * scene::placed({0, lift, 0}) * reclined(stage_.camera());
    robber_.draw(list, pose);
    // A pale line sets a black bird off from a dark wood.
    list.items.push_back(
        {robber_outline_, {.color = render::linear(0xFFF6DC), .glow = 1}, pose, render::Layer::decal});
}

void IslandPieces::draw_flight(render::DrawList& list, const event::RobberMoved& flight,
                               const Moment& moment) const {
    const float share = scene::ease(scene::share_of(moment.time, 0, moment.timing.contact));
    const glm::vec3 from{land_.perch(flight.from)[3]};
    const glm::vec3 to{land_.perch(flight.to)[3]};
    // It climbs steeply, to clear the mountains round its perch.
    const glm::vec3 climb{0, 1.3F * std::sqrt(std::max(scene::arc(share), 0.0F)), 0};
    const glm::mat4 pose =
        scene::placed(glm::mix(from, to, share) + climb, glm::vec3{1 + 0.3F * scene::arc(share)},
                      layout::angle_of({to.x - from.x, to.z - from.z}));
    flying_robber_.draw(list, pose);
    const float raised = 0.25F + 0.65F * std::sin(24 * moment.time);
    for (const float angle : {-raised, raised + glm::pi<float>()})
        wing_.draw(list, glm::rotate(pose * scene::placed(shoulder), angle, {1, 0, 0}));
}

}  // namespace parlor::catan
