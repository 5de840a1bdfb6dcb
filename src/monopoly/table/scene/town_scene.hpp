#pragma once

#include <vector>

#include "monopoly/table/scene/happenings.hpp"
#include "monopoly/table/scene/town_kit.hpp"
#include "scene/stage.hpp"

namespace parlor::monopoly {

/// The miniatures in the middle of the board, whose quarters grow with their groups of streets.
class TownScene {
public:
    /// The game's theme must have miniatures.
    TownScene(scene::Stage& stage, const GameInfo& game);

    void draw(render::DrawList& list, const Happenings& now) const;

private:
    void draw_quarter(render::DrawList& list, int quarter, const Happenings& now) const;
    void draw_boats(render::DrawList& list) const;
    void draw_beam(render::DrawList& list) const;
    void draw_halo(render::DrawList& list, glm::vec3 at) const;
    void draw_skaters(render::DrawList& list) const;

    scene::Stage& stage_;
    GameInfo game_;
    bool winter_;
    town::Kit kit_;
    std::shared_ptr<render::AssetGroup> ground_group_;  ///< Only the menu's town is kept for good.
    render::TextureId ground_;
    render::MeshId land_;
    std::vector<const render::Model*> scenery_;
    std::vector<const render::Model*> craft_;  ///< The boats, or what glides on the ice.
    std::vector<SquareSet> streets_;           ///< Of each quarter.
};

}  // namespace parlor::monopoly
