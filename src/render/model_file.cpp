#include "render/model_file.hpp"

#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <assimp/Importer.hpp>

#include <span>

#include "core/files.hpp"
#include "parlor/core/error.hpp"

namespace parlor::render {
namespace {

Material read_material(const aiMaterial& source) {
    Material material;
    aiColor4D color(1, 1, 1, 1);
    source.Get(AI_MATKEY_BASE_COLOR, color);
    source.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
    source.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
    material.color = {color.r, color.g, color.b, color.a};
    return material;
}

Mesh read_mesh(const aiMesh& source) {
    Mesh mesh;
    for (unsigned at = 0; at < source.mNumVertices; ++at) {
        const aiVector3D& position = source.mVertices[at];
        const aiVector3D& normal = source.mNormals[at];
        const aiVector3D uv = source.HasTextureCoords(0) ? source.mTextureCoords[0][at] : aiVector3D{};
        mesh.vertices.push_back(
            {{position.x, position.y, position.z}, {normal.x, normal.y, normal.z}, {uv.x, uv.y}});
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + face.mNumIndices);
    }
    return mesh;
}

}  // namespace

std::vector<ModelPiece> read_model_file(const std::filesystem::path& path) {
    const std::string bytes = read_file(path);
    Assimp::Importer importer;
    constexpr unsigned steps = aiProcess_Triangulate | aiProcess_PreTransformVertices |
                               aiProcess_GenSmoothNormals | aiProcess_FlipUVs |
                               aiProcess_ValidateDataStructure;
    const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), steps, "glb");
    if (scene == nullptr || !scene->HasMeshes()) {
        throw Error("file",
                    msg("cannot read {path}: it is not a whole glTF model", {{"path", path.string()}}));
    }
    std::vector<ModelPiece> pieces;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        const aiMaterial& material = *scene->mMaterials[mesh->mMaterialIndex];
        pieces.push_back({material.GetName().C_Str(), read_material(material), read_mesh(*mesh)});
    }
    return pieces;
}

}  // namespace parlor::render
