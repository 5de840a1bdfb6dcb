#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "catan/table/sea/chart.hpp"
#include "scene/stage.hpp"

namespace parlor::catan {

/// The water in its frame, the beach, and the harbors with their ships and gulls. What is made for a shape is
/// shared by every sea of that shape, and released with the last. It keeps no reference to the island.
class IslandSea {
public:
    /// With a `canvas`, the sea is that rectangle whatever the land is, and the extent never changes.
    IslandSea(scene::Stage& stage, const Island& island, std::optional<Area> canvas = {});

    const Chart& chart() const { return chart_; }
    /// The camera must be given this, since it also puts the room's table and lamp under the sea.
    const scene::Extent& extent() const { return chart_.extent; }

    /// Gives the ship of a harbor a sail which says that its trade is left to the shuffle.
    void hide_trade(std::size_t harbor);

    void draw(render::DrawList& list) const;

private:
    struct Port {
        glm::mat4 wharf{};
        Berth berth;
        render::Model ship;
        glm::vec4 cargo_tint{};
    };

    void make_scenery(const Grid& grid);
    void draw_port(render::DrawList& list, const Port& port) const;
    void draw_gulls(render::DrawList& list) const;

    scene::Stage& stage_;
    Chart chart_;
    std::shared_ptr<render::AssetGroup> group_;
    std::vector<render::Item> scenery_;  ///< All that stands still.
    const render::Model& wharf_;
    const render::Model& gull_;
    std::vector<Port> ports_;
};

}  // namespace parlor::catan
