#include "render/renderer.hpp"

#include <fmt/core.h>

#include "parlor/core/error.hpp"
#include "render/gl/kept_overlay.hpp"
#include "render/gl/live_pass.hpp"
#include "render/size_limit.hpp"

namespace parlor::render {
namespace {

/// The kept picture's alpha marks its water, and in the window it would let a desktop show through the sea.
/// The shader that copies the picture cannot set it: llvmpipe 22 then swaps red and blue.
void make_opaque() {
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace

struct Renderer::Passes {
    Passes(const Assets& from, Quality tier)
        : source(from),
          quality(tier),
          assets(source),
          picture(assets, quality),
          live(assets, quality),
          overlay(source, assets),
          quad(source.quad()) {}

    void draw(const Frame& frame, GLuint framebuffer) {
        assets.start_painting(frame.scene);
        picture.update(frame);
        show(frame, framebuffer);
        assets.finish_painting();
        // Not before, since mending the picture needs the bounds of what has left it.
        assets.drop_released();
    }

    void draw_stretched(const Frame& frame, glm::ivec2 window) {
        if (!reduced || reduced->size != frame.size) reduced.emplace(frame.size, 0);
        draw(frame, reduced->framebuffer);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, reduced->framebuffer);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(0, 0, frame.size.x, frame.size.y, 0, 0, window.x, window.y, GL_COLOR_BUFFER_BIT,
                          GL_LINEAR);
    }

    void show(const Frame& frame, GLuint framebuffer) {
        overlay.update(frame);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, frame.size.x, frame.size.y);
        gl::set_blending(gl::Blending::replace);
        show_sheet(picture.texture());
        make_opaque();
        live.draw(frame, picture);
        gl::set_blending(gl::Blending::sheet);
        for (const Region& region : overlay.drawn_regions()) {
            const gl::Scissor scissor(region);
            show_sheet(overlay.sheet().picture);
        }
    }

    /// Fills the window with a picture. A quad takes a software driver a quarter of the time of a blit.
    void show_sheet(GLuint texture) {
        glBindTexture(GL_TEXTURE_2D, texture);
        sheet_program.use();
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
    bool in_software = gl::driver_is_software();
    int size_limit = gl::size_limit();
    std::optional<gl::Target> reduced;  ///< Stands in for a window that is larger than the limit.
};

Renderer::Renderer(Loader loader, const Assets& assets, Quality quality) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) {
        throw Error("graphics", msg("OpenGL 3.3 is needed, and this graphics driver does not have it"));
    }
    passes_ = std::make_unique<Passes>(assets, quality);
}

Renderer::~Renderer() = default;

void Renderer::set_quality(Quality quality) {
    if (quality != passes_->quality) passes_ = std::make_unique<Passes>(passes_->source, quality);
}

void Renderer::draw(const Frame& frame, float seconds) {
    passes_->live.flow(frame, seconds);
    const glm::ivec2 size = drawn_size(frame.size, passes_->size_limit);
    if (size != frame.size) return passes_->draw_stretched(resized(frame, size), frame.size);
    passes_->reduced.reset();
    passes_->draw(frame, 0);
}

bool Renderer::refining() const {
    return !passes_->picture.finished();
}

AmbientMotion Renderer::ambient_motion() const {
    return {passes_->live.pace(),
            passes_->quality == Quality::high || (!in_software() && passes_->picture.has_time_to_spare())};
}

bool Renderer::in_software() const {
    return passes_->in_software;
}

void Renderer::wait() {
    glFinish();
}

Image Renderer::capture(const Frame& whole) {
    const Frame frame = resized(whole, drawn_size(whole.size, passes_->size_limit));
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
        throw Error("graphics", msg("OpenGL reported error {code}", {{"code", fmt::format("{:#x}", fault)}}));
    return image;
}

}  // namespace parlor::render
