#include "render/renderer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "parlor/core/error.hpp"
#include "render/kept_overlay.hpp"
#include "render/kept_picture.hpp"

namespace parlor::render {

struct Renderer::Passes {
    Passes(const Assets& source, Quality quality)
        : assets(source), picture(assets, quality), overlay(source, assets) {}

    void show(const Frame& frame, GLuint framebuffer) {
        const bool holds = std::ranges::count(frame.scene.items, Layer::held, &Item::layer) > 0;
        if (frame.overlay.batches.empty() && !holds)
            return gl::copy(picture.target().framebuffer, framebuffer, {{}, frame.size});
        overlay.update(frame);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, frame.size.x, frame.size.y);
        glDisable(GL_BLEND);
        glDisable(GL_DEPTH_TEST);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, overlay.sheet().picture);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, picture.target().picture);
        compose.use();
        compose.set("overlay", 1);
        glBindVertexArray(no_vertices);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    GpuAssets assets;
    KeptPicture picture;
    KeptOverlay overlay;
    gl::Program compose{"compose"};
    gl::VertexArray no_vertices;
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
