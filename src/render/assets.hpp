// Meshes, models and textures in main memory, behind handles. No OpenGL is needed to fill or read them.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <unordered_map>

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
    /// This is called when the texture is first drawn, so that one never seen costs nothing.
    std::function<Image()> paint;
    int revision = 0;   ///< It counts the changes that may alter what was drawn with the texture.
    int additions = 0;  ///< It counts the changes to parts that nothing was drawn with.
};

/// Textures and meshes that are released together, once no one holds their group.
class AssetGroup {
    friend class Assets;
    std::map<std::string, TextureId> textures_;
    std::map<std::string, MeshId> meshes_;
};

/// Everything is made once and then found again by its label. A missing file is an Error naming it.
/// What is in no group is kept for good, so a label that comes from a player's data needs a group.
class Assets {
public:
    Assets();

    /// Loads assets/models/NAME.glb.
    const Model& model(const std::string& name);
    /// Loads assets/NAME.png.
    TextureId picture(const std::string& name, Texture::Use use);
    TextureId texture(const std::string& label, Texture::Use use, std::function<Image()> paint);
    void repaint(TextureId id, std::function<Image()> paint);
    /// Says that the texture's `paint` now fills a part that was unused. What was drawn with it stays right.
    void note_addition(TextureId id) { ++textures_.at(id).additions; }
    MeshId mesh(const std::string& label, const std::function<Mesh()>& build);

    /// Callers that ask for one label share one group.
    std::shared_ptr<AssetGroup> group(const std::string& label);
    /// The group of what is kept for good.
    const std::shared_ptr<AssetGroup>& lasting_group() const { return lasting_; }
    TextureId texture(AssetGroup& group, const std::string& label, Texture::Use use,
                      std::function<Image()> paint);
    MeshId mesh(AssetGroup& group, const std::string& label, const std::function<Mesh()>& build);
    /// Releases the groups that no one holds. Call it only when the last Frame will not be drawn again.
    void release_unheld();
    bool has(TextureId id) const { return textures_.contains(id); }
    bool has(MeshId id) const { return meshes_.contains(id); }
    std::size_t texture_count() const { return textures_.size(); }
    std::size_t mesh_count() const { return meshes_.size(); }

    /// A 1 by 1 square at the origin, facing up, with its picture's top toward -z.
    MeshId quad() const { return quad_; }

    const Mesh& operator[](MeshId id) const { return meshes_.at(id); }
    const Texture& operator[](TextureId id) const { return textures_.at(id); }

private:
    std::unordered_map<MeshId, Mesh> meshes_;
    std::map<TextureId, Texture> textures_;
    std::uint32_t meshes_made_ = 0;
    std::uint32_t textures_made_ = 0;
    std::map<std::string, Model> models_;
    std::map<std::string, std::shared_ptr<AssetGroup>> groups_;
    std::shared_ptr<AssetGroup> lasting_ = std::make_shared<AssetGroup>();
    MeshId quad_{};
};

}  // namespace parlor::render
