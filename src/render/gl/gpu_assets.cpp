#include "render/gl/gpu_assets.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "render/simplify.hpp"
#include "render/size_limit.hpp"

namespace parlor::render {
namespace {

/// A mesh with no more indices than this is never simplified.
constexpr std::size_t few_indices = 150;
/// Only a few textures of this size are kept, such as the boards of the last themes seen.
constexpr std::size_t large_bytes = 48 << 20;
constexpr std::size_t most_large = 2;

void upload(const Mesh& mesh, const gl::Geometry& geometry) {
    geometry.bind();
    gl::upload(GL_ARRAY_BUFFER, mesh.vertices, GL_STATIC_DRAW);
    gl::upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, GL_STATIC_DRAW);
    gl::Geometry::attribute(0, 3, GL_FLOAT, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, position));
    gl::Geometry::attribute(1, 3, GL_FLOAT, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, normal));
    gl::Geometry::attribute(2, 2, GL_FLOAT, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, uv));
    gl::Geometry::attribute(3, 4, GL_FLOAT, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, paint));
}

void upload(const Image& image, Texture::Use use) {
    // Scene textures are decoded in the shader: software drivers filter sRGB formats several times slower.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    const GLint wrap = use == Texture::Use::tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    if (use != Texture::Use::glyphs) glGenerateMipmap(GL_TEXTURE_2D);
}

void set_filter(Texture::Use use, Filter filter) {
    const bool anisotropic = filter == Filter::anisotropic;
    const bool nearest = filter == Filter::nearest || (filter == Filter::draft && use == Texture::Use::tiled);
    const GLint plain = nearest ? GL_NEAREST : GL_LINEAR;
    const GLint mipmapped =
        anisotropic || filter == Filter::trilinear ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, plain);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    nearest || use == Texture::Use::glyphs ? plain : mipmapped);
    if (use != Texture::Use::scene) return;
    // Print is worth a little shimmer to keep it sharp.
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, anisotropic ? -0.4F : -0.9F);
    if (GLAD_GL_EXT_texture_filter_anisotropic != 0) {
        GLfloat most = 1;
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &most);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropic ? std::min(most, 8.0F) : 1);
    }
}

}  // namespace

const GpuAssets::Shape& GpuAssets::shape(MeshId id, float tolerance) {
    const Mesh& mesh = assets_[id];
    // Powers of two keep the copies few.
    const bool exact = !(tolerance > 0) || std::isinf(tolerance) || mesh.indices.size() <= few_indices;
    const float step = exact ? 0 : std::ldexp(1.0F, std::ilogb(tolerance));
    const auto [entry, is_new] = shapes_.try_emplace({id, step});
    if (is_new) {
        const Mesh& copy = exact ? mesh : simplified(mesh, step);
        upload(copy, entry->second.geometry);
        entry->second.index_count = static_cast<int>(copy.indices.size());
    }
    return entry->second;
}

void GpuAssets::draw(MeshId id, float tolerance) {
    const Shape& drawn = shape(id, tolerance);
    glBindVertexArray(drawn.geometry.layout);
    glDrawElements(GL_TRIANGLES, drawn.index_count, GL_UNSIGNED_INT, nullptr);
}

const Box& GpuAssets::bounds(MeshId id) {
    const auto [entry, is_new] = bounds_.try_emplace(id);
    if (is_new) entry->second = bounds_of(assets_[id]);
    return entry->second;
}

void GpuAssets::start_painting(const DrawList& list) {
    std::vector<std::packaged_task<Image()>> jobs;
    for (const Item& item : list.items) {
        const TextureId id = item.material.texture;
        if (textures_.contains(id) || paintings_.contains(id)) continue;
        // The table is drawn first, so its wood is wanted first.
        const auto place = assets_[id].use == Texture::Use::tiled ? jobs.begin() : jobs.end();
        paintings_[id] = jobs.emplace(place, std::cref(assets_[id].paint))->get_future();
    }
    for (auto& job : jobs)
        painter_.post([task = std::make_shared<std::packaged_task<Image()>>(std::move(job))] { (*task)(); });
}

void GpuAssets::finish_painting() {
    while (!paintings_.empty()) bind(paintings_.begin()->first, Filter::bilinear);
}

Image GpuAssets::image_of(TextureId id) {
    if (auto painting = paintings_.extract(id)) return painting.mapped().get();
    painter_.wait();
    return assets_[id].paint();
}

void GpuAssets::make_room_for(TextureId id) {
    std::erase(large_, id);
    if (large_.size() == most_large) {
        textures_.erase(large_.front());
        large_.erase(large_.begin());
    }
    large_.push_back(id);
}

void GpuAssets::drop_released() {
    std::erase_if(textures_, [&](const auto& entry) { return !assets_.has(entry.first); });
    std::erase_if(shapes_, [&](const auto& entry) { return !assets_.has(entry.first.first); });
    std::erase_if(bounds_, [&](const auto& entry) { return !assets_.has(entry.first); });
    std::erase_if(large_, [&](TextureId id) { return !assets_.has(id); });
}

void GpuAssets::bind(TextureId id, Filter filter) {
    const Texture& source = assets_[id];
    Uploaded& copy = textures_[id];
    glBindTexture(GL_TEXTURE_2D, copy.texture);
    const bool stale = copy.revision != source.revision || copy.additions != source.additions;
    if (stale) {
        const Image image = fitted(image_of(id), gl::size_limit());
        if (source.use == Texture::Use::scene && image.pixels.size() >= large_bytes) make_room_for(id);
        upload(image, source.use);
    }
    if (const auto large = std::ranges::find(large_, id); large != large_.end())
        std::rotate(large, large + 1, large_.end());
    if (stale || copy.filter != filter) set_filter(source.use, filter);
    copy.revision = source.revision;
    copy.additions = source.additions;
    copy.filter = filter;
}

}  // namespace parlor::render
