#include "render/gpu_assets.hpp"

#include <algorithm>
#include <cstddef>

namespace parlor::render {
namespace {

void upload(const Texture& source) {
    const Image image = source.paint();
    // Scene textures are decoded in the shader: software drivers filter sRGB formats several times slower.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    const GLint wrap = source.use == Texture::Use::tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    if (source.use != Texture::Use::glyphs) glGenerateMipmap(GL_TEXTURE_2D);
}

void set_filter(Texture::Use use, Filter filter) {
    const bool anisotropic = filter == Filter::anisotropic;
    const GLint mipmapped = filter == Filter::bilinear ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    use == Texture::Use::glyphs ? GL_LINEAR : mipmapped);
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

void GpuAssets::draw(MeshId id) {
    const Mesh& mesh = assets_[id];
    const auto [entry, is_new] = meshes_.try_emplace(id);
    entry->second.bind();
    if (is_new) {
        using Vertex = Mesh::Vertex;
        gl::upload(GL_ARRAY_BUFFER, mesh.vertices, GL_STATIC_DRAW);
        gl::upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, GL_STATIC_DRAW);
        gl::Geometry::attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
        gl::Geometry::attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
        gl::Geometry::attribute(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
    }
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(mesh.indices.size()), GL_UNSIGNED_INT, nullptr);
}

const Box& GpuAssets::bounds(MeshId id) {
    const auto [entry, is_new] = bounds_.try_emplace(id);
    if (is_new) entry->second = bounds_of(assets_[id]);
    return entry->second;
}

void GpuAssets::bind(TextureId id, Filter filter) {
    const Texture& source = assets_[id];
    Uploaded& copy = textures_[id];
    glBindTexture(GL_TEXTURE_2D, copy.texture);
    const bool stale = copy.revision != source.revision;
    if (stale) upload(source);
    if (stale || copy.filter != filter) set_filter(source.use, filter);
    copy.revision = source.revision;
    copy.filter = filter;
}

}  // namespace parlor::render
