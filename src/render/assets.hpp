// Meshes, models and textures in main memory, behind handles. No OpenGL is needed to fill or read them.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "render/draw_list.hpp"
#include "render/image.hpp"

namespace parlor::render {

struct Mesh {
    struct Vertex {
        glm::vec3 position;
        glm::vec3 normal;
        glm::vec2 uv;
        glm::vec4 paint{1};  ///< Multiplies the material's colour and opacity.
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

struct Model {
    struct Part {
        std::string material_name;
        MeshId mesh;
        Material material;
    };

    std::vector<Part> parts;

    /// Parts whose material is named "tint" take on that colour.
    void draw(DrawList& list, const glm::mat4& transform, const glm::vec4& tint = glm::vec4{1},
              Layer layer = Layer::piece) const;
};

struct Texture {
    enum class Use : std::uint8_t {
        scene,    ///< Seen at a slant.
        tiled,    ///< Repeats.
        overlay,  ///< Seen flat, at any size.
        glyphs,   ///< Seen pixel for pixel.
    };

    Use use = Use::scene;
    /// Called when the texture is first drawn, so that one never seen costs nothing.
    std::function<Image()> paint;
    int revision = 0;
};

/// Everything is made once and then found again by its label. A missing file is an Error naming it.
class Assets {
public:
    Assets();

    /// assets/models/NAME.glb
    const Model& model(const std::string& name);
    /// assets/NAME.png
    TextureId picture(const std::string& name, Texture::Use use);
    TextureId texture(const std::string& label, Texture::Use use, std::function<Image()> paint);
    void repaint(TextureId id, std::function<Image()> paint);
    MeshId mesh(const std::string& label, const std::function<Mesh()>& build);

    /// A 1 by 1 square at the origin, facing up, with its picture's top toward -z.
    MeshId quad() const { return quad_; }

    const Mesh& operator[](MeshId id) const { return meshes_.at(static_cast<std::size_t>(id)); }
    const Texture& operator[](TextureId id) const { return textures_.at(static_cast<std::size_t>(id)); }

private:
    std::vector<Mesh> meshes_;
    std::vector<Texture> textures_;
    std::map<std::string, Model> models_;
    std::map<std::string, MeshId> mesh_ids_;
    std::map<std::string, TextureId> texture_ids_;
    MeshId quad_{};
};

}  // namespace parlor::render
