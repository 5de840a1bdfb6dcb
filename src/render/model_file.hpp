#pragma once

#include "render/assets.hpp"

namespace parlor::render {

struct ModelPiece {
    std::string material_name;
    Material material;
    Mesh mesh;
};

/// One piece for each material of a .glb file.
std::vector<ModelPiece> read_model_file(const std::filesystem::path& path);

}  // namespace parlor::render
