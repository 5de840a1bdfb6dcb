#pragma once

#include <vector>

#include "parlor/catan/island.hpp"
#include "scene/stage.hpp"

namespace parlor::catan {

/// The water in its frame, the beach, and the harbors with their ships and gulls.
class IslandSea {
public:
    IslandSea(scene::Stage& stage, const Island& island);

    void draw(render::DrawList& list) const;

private:
    struct Port {
        Edge coast{};
        render::Model ship;
        glm::vec4 cargo_tint{};
    };

    void draw_port(render::DrawList& list, const Port& port) const;
    void draw_gulls(render::DrawList& list) const;

    scene::Stage& stage_;
    const Grid& grid_;
    render::TextureId water_;
    render::TextureId compass_;
    render::Model shore_;
    const render::Model& frame_;
    const render::Model& wharf_;
    const render::Model& gull_;
    render::MeshId surf_;
    render::MeshId shallows_;
    std::vector<Port> ports_;
};

}  // namespace parlor::catan
