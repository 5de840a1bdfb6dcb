#include "render/renderer.hpp"

#include <fmt/core.h>

#include "parlor/core/error.hpp"
#include "render/kept_overlay.hpp"
#include "render/kept_picture.hpp"

namespace parlor::render {

struct Renderer::Passes {
    Passes(const Assets& source, Quality quality)
        : assets(source), picture(assets, quality), overlay(source, assets), quad(source.quad()) {}

    void show(const Frame& frame, GLuint framebuffer) {
        overlay.update(frame);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, frame.size.x, frame.size.y);
        lay(picture.target(), gl::Blending::replace);
        if (!overlay.blank()) lay(overlay.sheet(), gl::Blending::sheet);
    }

    /// A textured quad takes a software driver less than half the time of a blit.
    void lay(const gl::Target& sheet, gl::Blending blending) {
        gl::set_blending(blending);
        glBindTexture(GL_TEXTURE_2D, sheet.picture);
        print.use();
        // Stands the flat quad up, to fill the window.
        print.set("to_clip", glm::mat4{{2, 0, 0, 0}, {0, 0, 0, 0}, {0, 2, 0, 0}, {0, 0, 0, 1}});
        assets.draw(quad);
    }

    GpuAssets assets;
    KeptPicture picture;
    KeptOverlay overlay;
    MeshId quad;
    gl::Program print{"print"};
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
