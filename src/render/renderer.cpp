#include "render/renderer.hpp"

#include <fmt/core.h>

#include "parlor/core/error.hpp"
#include "render/kept_overlay.hpp"
#include "render/live_pass.hpp"

namespace parlor::render {

struct Renderer::Passes {
    Passes(const Assets& from, Quality tier)
        : source(from),
          quality(tier),
          assets(source),
          picture(assets, quality),
          live(assets, quality),
          overlay(source, assets),
          quad(source.quad()) {}

    void show(const Frame& frame, GLuint framebuffer) {
        overlay.update(frame);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, frame.size.x, frame.size.y);
        gl::set_blending(gl::Blending::replace);
        lay(picture.target(), picture.window());
        live.draw(frame, picture);
        gl::set_blending(gl::Blending::sheet);
        for (const Region& region : overlay.inked()) {
            const gl::Scissor scissor(region);
            lay(overlay.sheet(), {{}, frame.size});
        }
    }

    /// Fills the window with part of a sheet. A quad takes a software driver a quarter of the time of a blit.
    void lay(const gl::Target& sheet, const Region& part) {
        glBindTexture(GL_TEXTURE_2D, sheet.picture);
        sheet_program.use();
        sheet_program.set("part", glm::vec4{part.from, part.to} / glm::vec4{sheet.size, sheet.size});
        assets.draw(quad);
    }

    const Assets& source;
    Quality quality;
    GpuAssets assets;
    KeptPicture picture;
    LivePass live;
    KeptOverlay overlay;
    MeshId quad;
    gl::Program sheet_program{"sheet"};
};

Renderer::Renderer(Loader loader, const Assets& assets, Quality quality) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) {
        throw Error("graphics", "OpenGL 3.3 is needed, and this graphics driver does not have it");
    }
    passes_ = std::make_unique<Passes>(assets, quality);
}

Renderer::~Renderer() = default;

void Renderer::set_quality(Quality quality) {
    if (quality != passes_->quality) passes_ = std::make_unique<Passes>(passes_->source, quality);
}

void Renderer::draw(const Frame& frame, float seconds) {
    passes_->live.flow(frame, seconds);
    passes_->assets.start_painting(frame.scene);
    passes_->picture.update(frame);
    passes_->show(frame, 0);
    passes_->assets.finish_painting();
}

bool Renderer::refining() const {
    return !passes_->picture.finished();
}

bool Renderer::water_moves() const {
    return passes_->live.flowing();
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
    // The picture's alpha only marks its water.
    for (std::size_t at = 3; at < image.pixels.size(); at += 4) image.pixels[at] = 255;
    // OpenGL keeps an error until it is asked, so this speaks for every frame so far.
    if (const GLenum fault = glGetError(); fault != GL_NO_ERROR)
        throw Error("graphics", fmt::format("OpenGL reported error {:#x}", fault));
    return image;
}

}  // namespace parlor::render
