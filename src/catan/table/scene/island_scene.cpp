#include "catan/table/scene/island_scene.hpp"

#include <fmt/core.h>

#include <span>

#include "catan/rules/names.hpp"
#include "catan/table/layout.hpp"
#include "catan/table/scene/water.hpp"
#include "catan/table/timing.hpp"
#include "core/overloaded.hpp"
#include "scene/motion.hpp"
#include "scene/seat_look.hpp"

namespace parlor::catan {
namespace {

using layout::angle_of;
using layout::land_height;
using render::Layer;
using scene::above;
using scene::placed;

constexpr float token_size = 1.14F;
constexpr float token_top = land_height + 0.05F * token_size;
constexpr float token_radius = 0.35F * token_size;
constexpr float raft_size = 1.15F;
constexpr float building_size = 1.2F;
constexpr std::uint32_t highlight_gold = 0xFFD166;
constexpr std::uint32_t symbol_ink = 0x14181F;

render::TextureId load_decal(render::Assets& assets, const std::string& name) {
    return assets.picture("art/island/" + name, render::Texture::Use::scene);
}

/// Where a piece's model leaves room for the seat's symbol, as tools/assets/models/island/pieces.py builds
/// it.
glm::mat4 symbol_pose(Verb piece) {
    if (piece == Verb::build_road) return placed({0, 0.104F, 0}, glm::vec3{0.062F});
    const bool city = piece == Verb::build_city;
    glm::mat4 slant{1};
    slant[1].z = city ? -0.2F : -0.12F;
    const glm::mat4 facing = placed({}, glm::vec3{1}, glm::radians(-16.0F));
    const glm::vec3 centre = city ? glm::vec3{-0.095F, 0.145F, 0.17F} : glm::vec3{0, 0.248F, 0.09F};
    return glm::rotate(facing * slant * placed(centre, glm::vec3{city ? 0.088F : 0.072F}),
                       glm::radians(city ? 90.0F : 52.0F), {1, 0, 0});
}

std::span<render::Item> items_since(render::DrawList& list, std::size_t first) {
    return std::span(list.items).subspan(first);
}

/// The piece that an event puts on the island, if any.
std::optional<Action> piece_in(const Event& event) {
    using Piece = std::optional<Action>;
    return std::visit(
        Overloaded{[](const event::RoadBuilt& e) -> Piece { return Action::road(e.edge); },
                   [](const event::SettlementBuilt& e) -> Piece { return Action::settlement(e.corner); },
                   [](const event::CityBuilt& e) -> Piece { return Action::city(e.corner); },
                   [](const auto&) -> Piece { return std::nullopt; }},
        event);
}

glm::vec2 position_of_piece(const Action& piece) {
    if (piece.verb == Verb::move_robber) return layout::centre(piece.hex);
    return piece.verb == Verb::build_road ? layout::centre(piece.edge) : layout::centre(piece.corner);
}

}  // namespace

IslandScene::IslandScene(scene::Stage& stage, const GameInfo& game)
    : stage_(stage),
      game_(game),
      slab_(stage.assets().model("slab")),
      shore_(stage.assets().model("island/shore")),
      token_(stage.assets().model("island/token")),
      pier_(stage.assets().model("island/pier")),
      raft_(stage.assets().model("island/raft")),
      road_(stage.assets().model("island/road")),
      settlement_(stage.assets().model("island/settlement")),
      city_(stage.assets().model("island/city")),
      robber_(stage.assets().model("island/magpie")),
      flying_robber_(stage.assets().model("island/magpie_flying")),
      sea_(load_decal(stage.assets(), "sea")),
      surf_(stage.assets().mesh("surf", surf_mesh)),
      shallows_(stage.assets().mesh("shallows", shallows_mesh)),
      effects_(stage, game) {
    const Island& island = game.rules.island;
    for (const Hex hex : HexSet::all()) {
        const Tile& tile = island[hex];
        tiles_[hex] =
            &stage.assets().model(fmt::format("island/tile_{}", name_in(terrain_names, tile.terrain)));
        if (tile.yields()) numbers_[hex] = load_decal(stage.assets(), fmt::format("number_{}", tile.number));
    }
    for (int at = 0; at < harbor_count; ++at) {
        const std::optional<Resource> resource = island.harbors().at(at).resource;
        rates_.at(at) = load_decal(
            stage.assets(), fmt::format("harbor_{}", resource ? name_in(resource_names, *resource) : "any"));
    }
}

scene::Extent IslandScene::extent() const {
    return {{5.95F, 5.45F}, layout::sea_centre};
}

scene::Viewpoint IslandScene::showcase() const {
    return {.pitch = 64};
}

void IslandScene::draw(render::DrawList& list, const PublicState& shown, const Moment* moment,
                       const Highlights& highlights) const {
    draw_sea(list);
    draw_land(list, shown);
    draw_pieces(list, shown, moment);
    draw_robber(list, shown.robber, moment);
    draw_highlights(list, shown, highlights);
    if (moment != nullptr) effects_.draw(list, shown, *moment);
}

float IslandScene::upright_angle() const {
    // Decals turn with the camera in steps of a hex's side, so that they never have to be read upside down.
    return glm::radians(60 * std::round(stage_.camera().goal().yaw / 60));
}

void IslandScene::draw_decal(render::DrawList& list, render::TextureId decal, glm::vec3 at,
                             float radius) const {
    list.items.push_back({stage_.assets().quad(),
                          {.glow = 0.55F, .texture = decal},
                          placed(at + glm::vec3{0, 0.004F, 0}, glm::vec3{2 * radius}, upright_angle()),
                          Layer::decal});
}

void IslandScene::draw_sea(render::DrawList& list) const {
    constexpr glm::vec2 size = layout::sea_size;
    list.items.push_back({stage_.assets().quad(),
                          {.texture = sea_},
                          placed(above(layout::sea_centre), {size.x, 1, size.y}),
                          Layer::water});
    list.items.push_back({shallows_, {.color = {1, 1, 1, 0.5F}}, glm::mat4{1}, Layer::caustics});
    list.items.push_back({surf_, {.color = {1, 1, 1, 0.9F}}, glm::mat4{1}, Layer::foam});
    slab_.draw(list,
               placed(above(layout::sea_centre, scene::table_height),
                      {size.x + 0.16F, -scene::table_height - 0.02F, size.y + 0.16F}),
               render::linear(0x16323F), Layer::surface);
    shore_.draw(list, glm::mat4{1});
    for (int at = 0; at < harbor_count; ++at) {
        const Edge coast = game_.rules.island.harbors().at(at).edge;
        pier_.draw(list,
                   placed(above(layout::centre(coast)), glm::vec3{1}, angle_of(layout::seaward(coast))));
        raft_.draw(list, placed(above(layout::raft(coast)), glm::vec3{raft_size}));
        draw_decal(list, rates_.at(at), above(layout::raft(coast), 0.07F * raft_size), 0.36F * raft_size);
    }
}

void IslandScene::draw_land(render::DrawList& list, const PublicState& shown) const {
    const bool rolled =
        shown.dice.valid() && shown.prompt() != Prompt::roll && shown.prompt() != Prompt::dice;
    for (const Hex hex : HexSet::all()) {
        const glm::vec2 centre = layout::centre(hex);
        tiles_[hex]->draw(list, placed(above(centre)));
        const Tile& tile = game_.rules.island[hex];
        if (!tile.yields()) continue;
        token_.draw(list, placed(above(centre, land_height), glm::vec3{token_size}));
        draw_decal(list, numbers_[hex], above(centre, token_top), token_radius);
        if (hex == shown.robber) {
            stage_.draw_ring(list, above(centre, token_top), token_radius * 1.16F, render::linear(0x1B1E2B));
        } else if (rolled && tile.number == shown.dice.sum()) {
            stage_.draw_ring(list, above(centre, token_top), token_radius * 1.25F,
                             render::linear(highlight_gold));
        }
    }
}

void IslandScene::draw_piece(render::DrawList& list, const Action& piece, Seat seat, float lift) const {
    if (piece.verb == Verb::move_robber) {
        robber_.draw(list, placed(above(layout::robber_spot(piece.hex), land_height + lift)));
        return;
    }
    const bool road = piece.verb == Verb::build_road;
    const glm::vec3 at = above(position_of_piece(piece), land_height + lift);
    const glm::mat4 pose = road ? placed(at, glm::vec3{1}, angle_of(layout::along(piece.edge)))
                                : placed(at, glm::vec3{building_size});
    const render::Model& model = road ? road_ : piece.verb == Verb::build_city ? city_ : settlement_;
    model.draw(list, pose, scene::seat_tint(game_.seating[seat]));
    // A triangle's point tells two seats apart, so a road's symbol does not turn with the road.
    const glm::mat4 frame = road ? placed(at, glm::vec3{1}, upright_angle()) : pose;
    list.items.push_back({scene::symbol_mesh(stage_.assets(), game_.seating[seat].color),
                          {.color = render::linear(symbol_ink), .glow = 1},
                          frame * symbol_pose(piece.verb),
                          Layer::decal});
}

void IslandScene::draw_pieces(render::DrawList& list, const PublicState& shown, const Moment* moment) const {
    for (const Seat seat : shown.everyone()) {
        const Player& player = shown.players[seat];
        for (const Edge edge : player.roads) draw_piece(list, Action::road(edge), seat, 0);
        for (const Corner corner : player.buildings()) {
            draw_piece(list,
                       player.cities.contains(corner) ? Action::city(corner) : Action::settlement(corner),
                       seat, 0);
        }
    }
    if (moment == nullptr || moment->contacted) return;
    if (const std::optional<Action> piece = piece_in(moment->event)) {
        const float contact = moment->timing.contact;
        const float share = scene::share_of(moment->time, contact - drop_seconds, contact);
        if (share > 0) draw_piece(list, *piece, shown.turn, 1.3F * (1 - share * share));
    }
}

void IslandScene::draw_robber(render::DrawList& list, Hex hex, const Moment* moment) const {
    const auto* flight = showing<event::RobberMoved>(moment);
    if (flight != nullptr && !moment->contacted) {
        const float share = scene::ease(scene::share_of(moment->time, 0, moment->timing.contact));
        const glm::vec2 from = layout::robber_spot(flight->from);
        const glm::vec2 to = layout::robber_spot(flight->to);
        const glm::mat4 pose =
            placed(above(glm::mix(from, to, share), land_height + 1.4F * scene::arc(share)), glm::vec3{1},
                   angle_of(to - from));
        flying_robber_.draw(list, glm::rotate(pose, 0.22F * std::sin(26 * moment->time), {1, 0, 0}));
        return;
    }
    // The robber hops twice when it blocks a harvest.
    const float hops = showing<event::Blocked>(moment) != nullptr
                           ? 2 * scene::share_of(moment->time, 0, moment->timing.end)
                           : 0;
    const float lift = 0.28F * scene::arc(hops - std::floor(hops));
    robber_.draw(list, placed(above(layout::robber_spot(hex), land_height + lift)));
    stage_.draw_contact_shadow(list, above(layout::robber_spot(hex), land_height), 0.16F, lift);
}

void IslandScene::draw_highlights(render::DrawList& list, const PublicState& shown,
                                  const Highlights& highlights) const {
    const glm::vec4 glow = render::linear(highlight_gold);
    const glm::vec4 bright = render::linear(0xFFF3C4);
    for (const Corner corner : highlights.corners) {
        const glm::vec3 at = above(layout::centre(corner), land_height);
        if (shown.players[shown.turn].settlements.contains(corner)) {
            stage_.draw_ring(list, at, 0.42F, glow);
        } else {
            stage_.draw_spot(list, at, 0.16F, bright);
        }
    }
    for (const Edge edge : highlights.edges)
        stage_.draw_spot(list, above(layout::centre(edge), land_height), 0.16F, bright);
    for (const Hex hex : highlights.hexes)
        stage_.draw_ring(list, above(layout::centre(hex), token_top), token_radius * 1.25F, glow);
    if (highlights.ringed != Seat::none) {
        for (const Corner corner : shown.players[highlights.ringed].buildings())
            stage_.draw_ring(list, above(layout::centre(corner), land_height), 0.42F, glm::vec4{1});
    }
    if (!highlights.preview) return;
    stage_.draw_ring(list, above(position_of_piece(*highlights.preview), land_height + 0.1F), 0.5F,
                     glm::vec4{1});
    const std::size_t first = list.items.size();
    draw_piece(list, *highlights.preview, highlights.preview_owner, 0.03F);
    for (render::Item& item : items_since(list, first)) {
        item.layer = Layer::decal;
        item.material.color.a = 0.75F;
        item.material.glow = 0.45F;
    }
}

}  // namespace parlor::catan
