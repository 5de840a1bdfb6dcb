#pragma once

#include <map>
#include <string>
#include <vector>

#include "monopoly/table/scene/town_plan.hpp"
#include "render/assets.hpp"
#include "render/model_file.hpp"

namespace parlor::monopoly::town {

/// How a quarter is coloured.
struct Livery {
    glm::vec4 walls;
    glm::vec4 roofs;  ///< With the flags and the awnings. A quarter with no owner has tiles and slates.
    bool lit;
};

/// Builds quarters from one town's models. A whole quarter is merged into a mesh for each finish, since
/// each mesh is a draw call.
class Kit {
public:
    /// The models are those in assets/models/FOLDER.
    Kit(render::Assets& assets, std::string folder);

    void draw_quarter(render::DrawList& list, int quarter, int phase, const Livery& livery) const;
    /// Draws one lot alone, at `height` times its own.
    void draw_lot(render::DrawList& list, int quarter, int phase, int lot, const Livery& livery,
                  float height) const;

private:
    enum class Finish : std::uint8_t { paint, wall, roof, window, lamp };
    using Meshes = std::map<Finish, render::MeshId>;

    /// Of the lots from `first` up to `end`.
    const Meshes& merged(int quarter, int phase, int first, int end) const;
    void add_lot(std::map<Finish, render::Mesh>& meshes, const Lot& lot, int phase, int variety) const;
    static void draw(render::DrawList& list, const Meshes& meshes, const Livery& livery,
                     const glm::mat4& transform);

    render::Assets& assets_;
    std::string folder_;
    std::vector<std::vector<render::ModelPiece>> models_;  ///< By Building.
    std::array<std::vector<Lot>, quarter_count> lots_;
    mutable std::map<std::array<int, 4>, Meshes> merged_;
};

}  // namespace parlor::monopoly::town
