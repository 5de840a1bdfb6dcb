#pragma once

#include <cstdint>

#include "scene/stage.hpp"

namespace parlor::catan {

/// A thing that is drawn apart from its tile, so that it can move.
struct Mover {
    enum class Kind : std::uint8_t { tree, sheep, sails, smoke };

    Kind kind{};
    glm::vec3 at{};
    float turn = 0;

    /// The highest point of it that is solid.
    glm::vec3 top() const;
};

/// The island's ambient motion. Every pose follows from the stage's ambient time alone.
class IslandLife {
public:
    explicit IslandLife(scene::Stage& stage);

    void draw(render::DrawList& list, const Mover& mover) const;

private:
    void draw_smoke(render::DrawList& list, glm::vec3 chimney, float time) const;

    const scene::Stage& stage_;
    const render::Model& tree_;
    const render::Model& sheep_;
    const render::Model& sails_;
    render::MeshId quad_;
    render::TextureId puff_;
};

}  // namespace parlor::catan
