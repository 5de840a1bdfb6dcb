#pragma once

#include <optional>

#include "catan/table/scene/effects.hpp"
#include "scene/stage.hpp"

namespace parlor::catan {

/// What the panels ask the island to show.
struct Highlights {
    // The places that a click may choose.
    CornerSet corners;
    EdgeSet edges;
    HexSet hexes;

    std::optional<Action> preview;  ///< A piece to preview: a road, a settlement, a city or the robber.
    Seat preview_owner = Seat::none;
    Seat ringed = Seat::none;  ///< Whose buildings to ring.
};

/// The sea, the island and the pieces on it.
class IslandScene {
public:
    IslandScene(scene::Stage& stage, const GameInfo& game);

    scene::Extent extent() const;
    /// A look at what the setup screen chooses.
    scene::Viewpoint showcase() const;

    void draw(render::DrawList& list, const PublicState& shown, const Moment* moment,
              const Highlights& highlights) const;

private:
    void draw_sea(render::DrawList& list) const;
    void draw_land(render::DrawList& list, const PublicState& shown) const;
    void draw_pieces(render::DrawList& list, const PublicState& shown, const Moment* moment) const;
    void draw_piece(render::DrawList& list, const Action& piece, Seat seat, float lift) const;
    void draw_robber(render::DrawList& list, Hex hex, const Moment* moment) const;
    void draw_highlights(render::DrawList& list, const PublicState& shown,
                         const Highlights& highlights) const;
    void draw_decal(render::DrawList& list, render::TextureId decal, glm::vec3 at, float radius) const;
    float upright_angle() const;

    scene::Stage& stage_;
    const GameInfo& game_;
    const render::Model& slab_;
    const render::Model& shore_;
    const render::Model& token_;
    const render::Model& pier_;
    const render::Model& raft_;
    const render::Model& road_;
    const render::Model& settlement_;
    const render::Model& city_;
    const render::Model& robber_;
    const render::Model& flying_robber_;
    render::TextureId sea_;
    render::MeshId surf_;
    render::MeshId shallows_;
    IslandEffects effects_;
    IdMap<Hex, const render::Model*, hex_count> tiles_;
    IdMap<Hex, render::TextureId, hex_count> numbers_;
    std::array<render::TextureId, harbor_count> rates_{};
};

}  // namespace parlor::catan
