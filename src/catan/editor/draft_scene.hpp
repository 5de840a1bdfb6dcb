// A map on the table as it is being painted. What is left to the shuffle lies face down.
#pragma once

#include "catan/editor/painter.hpp"
#include "catan/rules/maps/map_faults.hpp"
#include "catan/table/scene/land.hpp"
#include "catan/table/scene/sea.hpp"

namespace parlor::catan {

class DraftScene {
public:
    /// Call `show` before anything else.
    DraftScene(scene::Stage& stage, const Canvas& canvas);
    // Its land refers to its island.
    DraftScene(const DraftScene&) = delete;
    DraftScene& operator=(const DraftScene&) = delete;

    /// Throws an Error if the land is past a Grid's limits.
    void show(const Map& map);
    /// Shows an island that was laid from the map.
    void show(Island island);

    scene::Extent extent() const;
    void draw(render::DrawList& list, const Spot& pointed, const std::optional<MapFault>& fault) const;

private:
    struct Parts {
        IslandSea sea;
        IslandLand land;
    };

    void draw_tile(render::DrawList& list, Hex hex) const;
    void draw_mark(render::DrawList& list, const Spot& spot, glm::vec4 color) const;
    void draw_cell(render::DrawList& list, Axial cell, float height, glm::vec4 color,
                   render::Layer layer) const;

    scene::Stage& stage_;
    const Canvas& canvas_;
    render::TextureId cell_;
    render::TextureId back_;
    render::TextureId ring_;
    render::MeshId blank_tile_;
    Island island_;
    HexSet face_down_;
    std::unique_ptr<Parts> parts_;
};

}  // namespace parlor::catan
