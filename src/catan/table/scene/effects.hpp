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
    void draw_dust(render::DrawList& list, const Action& piece, float age) const;
    void draw_haze(render::DrawList& list, const glm::mat4& pose, glm::vec4 color) const;
    void draw_roads(render::DrawList& list, const Player& player, float strength) const;
    void draw_win(render::DrawList& list, const PublicState& shown, Seat winner, float share) const;

    const scene::Camera& camera_;
    const GameInfo& game_;
    render::MeshId quad_;
    render::TextureId puff_;
    render::MeshId hex_halo_;
    render::MeshId round_halo_;
};

/// The tint of the land and the sea. Dusk falls at a win, so that the winner's lights stand out.
glm::vec4 light_during(const Moment& moment);

}  // namespace parlor::catan
