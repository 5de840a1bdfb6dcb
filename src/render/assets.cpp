#include "render/assets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/files.hpp"
#include "render/model_file.hpp"

namespace parlor::render {
namespace {

bool is_plain_paint(const ModelPiece& piece) {
    return piece.material_name != "tint" && piece.material_name != "wood" &&
           piece.material_name != "lamplight";
}

/// Pieces that differ only in colour become one, painted on its vertices, since each piece is a draw call.
std::vector<ModelPiece> with_paints_joined(std::vector<ModelPiece> pieces) {
    std::vector<ModelPiece> joined;
    for (ModelPiece& piece : pieces) {
        if (is_plain_paint(piece)) {
            for (Mesh::Vertex& vertex : piece.mesh.vertices) vertex.paint = piece.material.color;
            piece.material.color = glm::vec4{1};
        }
        const auto alike = std::ranges::find_if(joined, [&](const ModelPiece& other) {
            return is_plain_paint(piece) && is_plain_paint(other) && other.material == piece.material;
        });
        if (alike == joined.end()) {
            joined.push_back(std::move(piece));
            continue;
        }
        Mesh& mesh = alike->mesh;
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::uint32_t index : piece.mesh.indices) mesh.indices.push_back(first + index);
        mesh.vertices.insert(mesh.vertices.end(), piece.mesh.vertices.begin(), piece.mesh.vertices.end());
    }
    return joined;
}

}  // namespace

glm::vec4 linear(std::uint32_t rgb, float opacity) {
    const glm::vec3 bytes{(rgb >> 16U) & 0xFFU, (rgb >> 8U) & 0xFFU, rgb & 0xFFU};
    // The gamma is 2, as in the shader, so that a colour matches the same colour in a texture.
    return {bytes * bytes / (255.0F * 255.0F), opacity};
}

void Model::draw(DrawList& list, const glm::mat4& transform, const glm::vec4& tint, Layer layer) const {
    for (const Part& part : parts) {
        Item& item = list.items.emplace_back(Item{part.mesh, part.material, transform, layer});
        if (part.material_name == "tint") item.material.color *= tint;
    }
}

Assets::Assets() {
    texture("white", Texture::Use::glyphs, [] { return Image{1, 1, {255, 255, 255, 255}}; });
    quad_ = mesh("quad", [] {
        Mesh square{.indices = {0, 2, 1, 1, 2, 3}};
        for (const glm::vec2 uv : {glm::vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            square.vertices.push_back({{uv.x - 0.5F, 0, uv.y - 0.5F}, {0, 1, 0}, uv});
        }
        return square;
    });
}

const Model& Assets::model(const std::string& name) {
    if (const auto found = models_.find(name); found != models_.end()) return found->second;
    Model model;
    for (ModelPiece& piece :
         with_paints_joined(read_model_file(resource_path("assets/models") / (name + ".glb")))) {
        if (piece.material_name == "wood")
            piece.material.texture = picture("textures/walnut", Texture::Use::tiled);
        if (piece.material_name == "lamplight") piece.material.glow = 0.6F;
        const MeshId id =
            mesh(fmt::format("{}/{}", name, model.parts.size()), [&] { return std::move(piece.mesh); });
        model.parts.push_back({piece.material_name, id, piece.material});
    }
    return models_[name] = std::move(model);
}

TextureId Assets::picture(const std::string& name, Texture::Use use) {
    if (const auto found = lasting_->textures_.find(name); found != lasting_->textures_.end())
        return found->second;
    // The file is read now, so that a missing file is reported at the start and not in the middle of a game.
    return texture(name, use,
                   [image = load_png(resource_path("assets") / (name + ".png"))] { return image; });
}

TextureId Assets::texture(const std::string& label, Texture::Use use, std::function<Image()> paint) {
    return texture(*lasting_, label, use, std::move(paint));
}

std::shared_ptr<AssetGroup> Assets::group(const std::string& label) {
    std::shared_ptr<AssetGroup>& group = groups_[label];
    if (!group) group = std::make_shared<AssetGroup>();
    return group;
}

TextureId Assets::texture(AssetGroup& group, const std::string& label, Texture::Use use,
                          std::function<Image()> paint) {
    const auto [entry, is_new] = group.textures_.try_emplace(label, TextureId{textures_made_});
    if (is_new) textures_[TextureId{textures_made_++}] = {use, std::move(paint)};
    return entry->second;
}

void Assets::release_unheld() {
    const auto unheld = [](const auto& entry) { return entry.second.use_count() == 1; };
    for (const auto& entry : groups_) {
        if (!unheld(entry)) continue;
        for (const auto& [label, id] : entry.second->textures_) textures_.erase(id);
        for (const auto& [label, id] : entry.second->meshes_) meshes_.erase(id);
    }
    std::erase_if(groups_, unheld);
}

void Assets::repaint(TextureId id, std::function<Image()> paint) {
    Texture& changed = textures_.at(id);
    changed.paint = std::move(paint);
    ++changed.revision;
}

MeshId Assets::mesh(const std::string& label, const std::function<Mesh()>& build) {
    return mesh(*lasting_, label, build);
}

MeshId Assets::mesh(AssetGroup& group, const std::string& label, const std::function<Mesh()>& build) {
    if (const auto found = group.meshes_.find(label); found != group.meshes_.end()) return found->second;
    const MeshId id{meshes_made_++};
    meshes_.emplace(id, build());
    return group.meshes_[label] = id;
}

}  // namespace parlor::render
