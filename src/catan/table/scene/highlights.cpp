#include "catan/table/scene/highlights.hpp"

#include <span>

#include "catan/table/layout.hpp"
#include "catan/table/scene/props.hpp"
#include "scene/motion.hpp"

namespace parlor::catan {
namespace {

constexpr float glow_height = layout::land_height + 0.05F;
constexpr float corner_glow_size = 0.5F;
constexpr glm::vec3 edge_glow_size{0.68F, 1, 0.36F};
constexpr float building_ring_size = 1.04F;
constexpr float number_ring_size = 2.75F * layout::number_radius;
constexpr float subdued_glow_share = 0.55F;
constexpr float preview_lift = 0.07F;

}  // namespace

IslandGlows::IslandGlows(scene::Stage& stage, const IslandLand& land, const IslandPieces& pieces)
    : stage_(stage),
      land_(land),
      pieces_(pieces),
      corner_(island_picture(stage.assets(), "glow_corner")),
      edge_(island_picture(stage.assets(), "glow_edge")),
      ring_(island_picture(stage.assets(), "glow_ring")),
      arrow_(island_picture(stage.assets(), "glow_arrow")) {}

void IslandGlows::draw(render::DrawList& list, const PublicState& shown, const Highlights& highlights) const {
    const auto at = [&](auto place) {
        return scene::above(layout::centre(land_.grid(), place), glow_height);
    };
    const float size = highlights.subdued ? subdued_glow_share : 1;
    for (const Edge edge : highlights.edges)
        draw_glow(list, edge_,
                  scene::placed(at(edge), size * edge_glow_size,
                                layout::angle_of(layout::along(land_.grid(), edge))));
    for (const Corner corner : highlights.corners) {
        if (!shown.players[shown.turn].settlements.contains(corner)) {
            draw_glow(list, corner_,
                      scene::placed(at(corner), glm::vec3{size * corner_glow_size},
                                    upright_angle(stage_.camera())));
        } else if (highlights.preview != Action::city(corner)) {
            draw_upgrade(list, corner);
        }
    }
    for (const Hex hex : highlights.hexes) {
        draw_glow(list, ring_,
                  scene::placed(land_.number_face(hex) + glm::vec3{0, 0.01F, 0},
                                glm::vec3{number_ring_size * land_.number_size()}));
    }
    if (highlights.ringed != Seat::none) {
        for (const Corner corner : shown.players[highlights.ringed].buildings())
            stage_.draw_ring(list, at(corner), 0.46F, glm::vec4{1});
    }
    if (highlights.preview) draw_preview(list, *highlights.preview, highlights.preview_owner);
}

void IslandGlows::draw_preview(render::DrawList& list, const Action& piece, Seat owner) const {
    const glm::vec3 site = scene::above(position_of_piece(land_.grid(), piece), glow_height);
    if (piece.verb == Verb::build_road) {
        draw_glow(list, edge_,
                  scene::placed(site, 1.5F * edge_glow_size,
                                layout::angle_of(layout::along(land_.grid(), piece.edge))));
    } else if (piece.verb != Verb::move_robber) {
        draw_glow(list, ring_, scene::placed(site, glm::vec3{building_ring_size}));
    }
    // A preview hovers, and is lit from within.
    const std::size_t first = list.items.size();
    pieces_.draw_piece(list, piece, owner, preview_lift);
    for (render::Item& item : std::span(list.items).subspan(first)) {
        if (item.layer == render::Layer::piece) item.material.glow += 0.35F;
    }
}

void IslandGlows::draw_glow(render::DrawList& list, render::TextureId picture, const glm::mat4& pose,
                            render::Layer layer) const {
    list.items.push_back({stage_.assets().quad(), {.glow = 1, .texture = picture}, pose, layer});
}

void IslandGlows::draw_upgrade(render::DrawList& list, Corner corner) const {
    const glm::mat4 site = scene::placed(scene::above(layout::centre(land_.grid(), corner), glow_height),
                                         glm::vec3{1}, upright_angle(stage_.camera()));
    // The arrow stands beside the roof, since above it there is a number.
    draw_glow(list, arrow_,
              glm::rotate(site * scene::placed({-0.25F, 0.33F, -0.06F}, glm::vec3{0.4F}), 0.6F, {1, 0, 0}),
              render::Layer::effect);
}

}  // namespace parlor::catan
