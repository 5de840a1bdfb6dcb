#pragma once

#include "catan/table/scene/effects.hpp"
#include "catan/table/scene/highlights.hpp"
#include "catan/table/scene/sea.hpp"

namespace parlor::catan {

/// The sea, the island and the pieces on it.
class IslandScene {
public:
    IslandScene(scene::Stage& stage, const GameInfo& game);
    // Its parts refer to each other.
    IslandScene(const IslandScene&) = delete;
    IslandScene& operator=(const IslandScene&) = delete;

    const Chart& chart() const { return sea_.chart(); }
    const IslandLand& land() const { return land_; }
    scene::Extent extent() const { return sea_.extent(); }
    /// A look at what the setup screen chooses.
    scene::Viewpoint showcase() const;

    void draw(render::DrawList& list, const PublicState& shown, const Moment* moment,
              const Highlights& highlights) const;
    /// Adds the light and dust of a moment that runs on while later ones play.
    void draw_tail(render::DrawList& list, const PublicState& shown, const Moment& moment) const {
        effects_.draw(list, shown, moment);
    }

private:
    IslandSea sea_;
    IslandLand land_;
    IslandPieces pieces_;
    IslandGlows glows_;
    IslandEffects effects_;
};

}  // namespace parlor::catan
