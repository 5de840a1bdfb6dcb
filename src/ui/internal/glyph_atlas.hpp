#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <memory>
#include <unordered_map>

#include "render/assets.hpp"
#include "render/text/shaping.hpp"

namespace parlor::ui {

/// The texture that text and shapes are drawn from. A glyph is added when it is first drawn at a size, and
/// the texture grows to hold it. Nothing moves within a frame.
class GlyphAtlas {
public:
    /// In pixels.
    struct Entry {
        glm::ivec2 place{};   ///< Its top left in the texture.
        glm::ivec2 size{};    ///< A space has none.
        glm::ivec2 corner{};  ///< Its top left, from the glyph's origin.
        bool colored = false;
    };

    /// A glyph can be drawn at this many places across a pixel.
    static constexpr int phases = 4;

    /// `reserved` always lies at the top left.
    GlyphAtlas(render::Assets& assets, render::Image reserved);

    /// Starts again if the texture has grown too large, which drops the sizes that are no longer drawn.
    void begin_frame();
    const Entry& find(const render::Glyph& glyph, float em_pixels, int phase);

    render::TextureId texture() const { return texture_; }
    glm::ivec2 size() const { return {image_->width, image_->height}; }
    glm::ivec2 reserved_size() const { return {reserved_.width, reserved_.height}; }

private:
    void clear();
    /// Returns where the picture was put.
    glm::ivec2 add(const render::Image& picture);
    void grow();

    render::Assets& assets_;
    render::Image reserved_;
    std::shared_ptr<render::Image> image_ = std::make_shared<render::Image>();
    render::TextureId texture_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::vector<glm::ivec3> shelves_;  ///< Each is a row of pictures: its free x, its y and its height.
    int most_pixels_ = 0;              ///< It is 0 after a clearing, until a frame has shown what is needed.
};

}  // namespace parlor::ui
