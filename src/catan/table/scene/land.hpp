#pragma once

#include <vector>

#include "catan/table/scene/life.hpp"
#include "parlor/catan/island.hpp"

namespace parlor::catan {

/// The tiles and their numbers.
class IslandLand {
public:
    /// From far off, as Chart::remoteness measures it, the numbers are larger. The island must outlive it.
    IslandLand(scene::Stage& stage, const Island& island, float remoteness = 1);

    /// `blocked` is the robber's hex, and `rolled` is the total that the dice show, or 0.
    void draw(render::DrawList& list, Hex blocked, int rolled) const;
    void draw_terrain(render::DrawList& list, Hex hex) const;
    /// The tile must yield. If it has no number yet, its token says that it is left to the shuffle.
    void draw_number(render::DrawList& list, Hex hex, glm::vec4 tint) const;

    const Grid& grid() const { return island_.grid(); }

    /// How many times their usual size the numbers are.
    float number_size() const { return number_size_; }
    /// The middle of the face of a hex's number. A number rises on a post when the player looks from where
    /// the relief would hide it.
    glm::vec3 number_face(Hex hex) const;
    /// Where the robber stands on a hex, and which way it faces.
    glm::mat4 perch(Hex hex) const;

private:
    struct Plot {
        render::Model model;
        std::vector<Mover> movers;
        std::vector<glm::vec3> summits;  ///< What could hide the number, from the tile's centre.
        render::TextureId number{};
    };

    scene::Stage& stage_;
    const Island& island_;
    float number_size_;
    const render::Model& token_;
    const render::Model& post_;
    IslandLife life_;
    IdMap<Hex, Plot, most_hexes> plots_;
};

}  // namespace parlor::catan
