#pragma once

#include "render/assets.hpp"

namespace parlor::scene {

/// The table, and the floor of the dim room that it stands in.
class Room {
public:
    explicit Room(render::Assets& assets);

    /// The table's top is at `height`, under the list's lamp.
    void draw(render::DrawList& list, float height) const;

private:
    const render::Model& table_;
    render::MeshId top_;
    render::MeshId quad_;
    render::TextureId floor_;
};

}  // namespace parlor::scene
