#pragma once

#include "catan/table/moment.hpp"
#include "scene/stage.hpp"

namespace parlor::catan {

/// The light and confetti that mark an event on the island. All are effects, which cost little to move.
class IslandEffects {
public:
    IslandEffects(scene::Stage& stage, const GameInfo& game);

    void draw(render::DrawList& list, const PublicState& shown, const Moment& moment) const;

private:
    void draw_roads(render::DrawList& list, const Player& player, float strength) const;
    void draw_win(render::DrawList& list, const PublicState& shown, Seat winner, float share) const;

    const scene::Camera& camera_;
    const GameInfo& game_;
    render::MeshId quad_;
    render::MeshId hex_halo_;
    render::MeshId round_halo_;
};

}  // namespace parlor::catan
