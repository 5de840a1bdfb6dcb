#include "render/renderer.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "parlor/core/error.hpp"
#include "render/scene_pass.hpp"

namespace parlor::render {
namespace {

constexpr std::array<Tier, 3> tiers{{
    {.samples = 0, .shadow_pixels = 1024, .shadow_taps = 1, .filter = Filter::bilinear},
    {.samples = 4, .shadow_pixels = 2048, .shadow_taps = 4, .filter = Filter::anisotropic},
    {.samples = 4, .shadow_pixels = 2048, .shadow_taps = 12, .filter = Filter::anisotropic},
}};

bool driver_is_software() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software"},
                               [&](const char* part) { return name.find(part) != std::string_view::npos; });
}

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
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        glEnable(GL_SCISSOR_TEST);
        program_.use();
        program_.set("window_size", glm::vec2(size));
        geometry_.bind();
        gl::upload(GL_ARRAY_BUFFER, overlay.vertices, GL_STREAM_DRAW);
        gl::upload(GL_ELEMENT_ARRAY_BUFFER, overlay.indices, GL_STREAM_DRAW);
        for (const Overlay::Batch& batch : overlay.batches) {
            const glm::ivec4 clip(batch.clip);
            glScissor(clip.x, size.y - clip.w, std::max(0, clip.z - clip.x), std::max(0, clip.w - clip.y));
            assets.bind(batch.texture, Filter::trilinear);
            glDrawElementsBaseVertex(GL_TRIANGLES, batch.index_count, GL_UNSIGNED_SHORT,
                                     gl::buffer_offset(batch.first_index * sizeof(std::uint16_t)),
                                     batch.first_vertex);
        }
        glDisable(GL_SCISSOR_TEST);
    }

private:
    gl::Program program_{"overlay"};
    gl::Geometry geometry_;
};

}  // namespace

struct Renderer::Passes {
    Passes(const Assets& source, Quality quality) : assets(source) {
        const bool automatic = quality == Quality::automatic;
        const bool software = driver_is_software();
        Tier tier = automatic ? tiers.back() : tiers.at(static_cast<std::size_t>(quality));
        // llvmpipe's anisotropic filter is slow, and blurs print more than no such filter does.
        if (software) tier.filter = std::min(tier.filter, Filter::trilinear);
        best.emplace(assets, tier);
        if (automatic && software) draft.emplace(assets, tiers.front());
    }

    GpuAssets assets;
    OverlayPass overlay;
    std::optional<ScenePass> best;
    std::optional<ScenePass> draft;
    std::optional<gl::Target> picture;
    std::optional<DrawList> pictured;
    bool picture_is_draft = false;
};

Renderer::Renderer(Loader loader, const Assets& assets, Quality quality) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) {
        throw Error("graphics", "OpenGL 3.3 is needed, and this graphics driver does not have it");
    }
    passes_ = std::make_unique<Passes>(assets, quality);
}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame) {
    Passes& passes = *passes_;
    if (!passes.picture || passes.picture->size != frame.size) {
        passes.picture.emplace(frame.size, 0);
        passes.pictured.reset();
    }
    if (passes.pictured != frame.scene || (passes.picture_is_draft && frame.at_rest)) {
        passes.picture_is_draft = passes.draft && !frame.at_rest;
        (passes.picture_is_draft ? passes.draft : passes.best)->draw(frame.scene, *passes.picture);
        passes.pictured = frame.scene;
    }
    gl::copy(passes.picture->framebuffer, 0, frame.size);
    passes.overlay.draw(frame.overlay, frame.size, passes.assets);
}

Image Renderer::capture(Frame frame) {
    frame.at_rest = true;
    draw(frame);
    // The overlay goes onto our own picture, since a window's covered or off-screen pixels are undefined.
    glBindFramebuffer(GL_FRAMEBUFFER, passes_->picture->framebuffer);
    passes_->overlay.draw(frame.overlay, frame.size, passes_->assets);
    passes_->pictured.reset();

    const auto row_bytes = static_cast<std::size_t>(frame.size.x) * 4;
    Image image{frame.size.x, frame.size.y, std::vector<std::uint8_t>(row_bytes * frame.size.y)};
    for (int row = 0; row < image.height; ++row) {
        glReadPixels(0, image.height - 1 - row, image.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     &image.pixels[row * row_bytes]);
    }
    return image;
}

}  // namespace parlor::render
