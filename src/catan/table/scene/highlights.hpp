#pragma once

#include <optional>

#include "catan/table/scene/pieces.hpp"

namespace parlor::catan {

/// What the panels ask the island to show.
struct Highlights {
    // The places that a click may choose.
    CornerSet corners;
    EdgeSet edges;
    HexSet hexes;
    bool subdued = false;  ///< The corners and edges glow less, so that marked moves stand out.

    std::optional<Action> preview;  ///< A piece to preview: a road, a settlement, a city or the robber.
    Seat preview_owner = Seat::none;
    Seat ringed = Seat::none;  ///< Whose buildings to ring.
};

/// Draws Highlights. Each kind of place has a glow of its own shape, since all may show at once.
class IslandGlows {
public:
    IslandGlows(scene::Stage& stage, const IslandLand& land, const IslandPieces& pieces);

    void draw(render::DrawList& list, const PublicState& shown, const Highlights& highlights) const;

private:
    void draw_glow(render::DrawList& list, render::TextureId picture, const glm::mat4& pose,
                   render::Layer layer = render::Layer::decal) const;
    void draw_preview(render::DrawList& list, const Action& piece, Seat owner) const;
    void draw_upgrade(render::DrawList& list, Corner corner) const;

    scene::Stage& stage_;
    const IslandLand& land_;
    const IslandPieces& pieces_;
    render::TextureId corner_;
    render::TextureId edge_;
    render::TextureId ring_;
    render::TextureId arrow_;
};

}  // namespace parlor::catan
