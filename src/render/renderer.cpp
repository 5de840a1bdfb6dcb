#include "render/renderer.hpp"

#include <fmt/core.h>

#include <cstddef>

#include "parlor/core/error.hpp"
#include "render/kept_picture.hpp"

namespace parlor::render {
namespace {

class OverlayPass {
public:
    OverlayPass() {
        using Vertex = Overlay::Vertex;
        geometry_.bind();
        gl::Geometry::attribute(0, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
        gl::Geometry::attribute(1, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv));
        gl::Geometry::attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, rgba));
    }

    void draw(const Overlay& overlay, glm::ivec2 size, GpuAssets& assets) {
        glViewport(0, 0, size.x, size.y);
        gl::set_blending(gl::Blending::overlay);
        program_.use();
        program_.set("window_size", glm::vec2(size));
        geometry_.bind();
        gl::upload(GL_ARRAY_BUFFER, overlay.vertices, GL_STREAM_DRAW);
        gl::upload(GL_ELEMENT_ARRAY_BUFFER, overlay.indices, GL_STREAM_DRAW);
        for (const Overlay::Batch& batch : overlay.batches) {
            const glm::ivec4 clip(batch.clip);
            const gl::Scissor scissor({{clip.x, size.y - clip.w}, {clip.z, size.y - clip.y}});
            assets.bind(batch.texture, Filter::trilinear);
            glDrawElementsBaseVertex(GL_TRIANGLES, batch.index_count, GL_UNSIGNED_SHORT,
                                     gl::buffer_offset(batch.first_index * sizeof(std::uint16_t)),
                                     batch.first_vertex);
        }
    }

private:
    gl::Program program_{"overlay"};
    gl::Geometry geometry_;
};

}  // namespace

struct Renderer::Passes {
    Passes(const Assets& source, Quality quality) : assets(source), picture(assets, quality) {}

    void show(const Frame& frame, GLuint framebuffer) {
        picture.show(framebuffer);
        overlay.draw(frame.overlay, frame.size, assets);
    }

    GpuAssets assets;
    KeptPicture picture;
    OverlayPass overlay;
};

Renderer::Renderer(Loader loader, const Assets& assets, Quality quality) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) {
        throw Error("graphics", "OpenGL 3.3 is needed, and this graphics driver does not have it");
    }
    passes_ = std::make_unique<Passes>(assets, quality);
}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame) {
    passes_->picture.update(frame);
    passes_->show(frame, 0);
}

bool Renderer::refining() const {
    return !passes_->picture.finished();
}

void Renderer::wait() {
    glFinish();
}

Image Renderer::capture(const Frame& frame) {
    passes_->picture.update(frame);
    passes_->picture.finish();
    // Not from the window, whose covered or off-screen pixels are undefined.
    const gl::Target copy(frame.size, 0);
    passes_->show(frame, copy.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, copy.framebuffer);

    const auto row_bytes = static_cast<std::size_t>(frame.size.x) * 4;
    Image image{frame.size.x, frame.size.y, std::vector<std::uint8_t>(row_bytes * frame.size.y)};
    for (int row = 0; row < image.height; ++row) {
        glReadPixels(0, image.height - 1 - row, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &image.pixels[row * row_bytes]);
    }
    // OpenGL keeps an error until it is asked, so this speaks for every frame so far.
    if (const GLenum fault = glGetError(); fault != GL_NO_ERROR)
        throw Error("graphics", fmt::format("OpenGL reported error {:#x}", fault));
    return image;
}

}  // namespace parlor::render
