#pragma once

#include "catan/table/moment.hpp"
#include "catan/table/scene/land.hpp"

namespace parlor::catan {

/// The roads, the buildings and the robber.
class IslandPieces {
public:
    IslandPieces(scene::Stage& stage, const GameInfo& game, const IslandLand& land);

    void draw(render::DrawList& list, const PublicState& shown, const Moment* moment) const;
    /// Draws what the action would put down, `lift` above its place.
    void draw_piece(render::DrawList& list, const Action& piece, Seat seat, float lift) const;

private:
    void draw_robber(render::DrawList& list, Hex hex, const Moment* moment) const;
    void draw_perched(render::DrawList& list, Hex hex, float lift) const;
    void draw_flight(render::DrawList& list, const event::RobberMoved& flight, const Moment& moment) const;

    scene::Stage& stage_;
    const GameInfo& game_;
    const IslandLand& land_;
    const render::Model& road_;
    const render::Model& settlement_;
    const render::Model& city_;
    const render::Model& robber_;
    const render::Model& flying_robber_;
    const render::Model& wing_;
    render::MeshId robber_outline_;
};

/// The piece that an event puts on the island, if any.
std::optional<Action> piece_in(const Event& event);
glm::vec2 position_of_piece(const Grid& grid, const Action& piece);

}  // namespace parlor::catan
