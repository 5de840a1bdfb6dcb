#include "ui/internal/glyph_atlas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "parlor/core/assert.hpp"
#include "render/text/glyph_image.hpp"

namespace parlor::ui {
namespace {

constexpr int first_atlas_side = 512;
constexpr int usual_most_pixels = 2048 * 1024;

render::Image clear_image(glm::ivec2 size) {
    return {size.x, size.y, std::vector<std::uint8_t>(std::size_t{4} * size.x * size.y)};
}

void copy_into(render::Image& whole, glm::ivec2 place, const render::Image& part) {
    const std::ptrdiff_t row_bytes = std::ptrdiff_t{4} * part.width;
    for (std::ptrdiff_t row = 0; row < part.height; ++row) {
        std::copy_n(part.pixels.begin() + row * row_bytes, row_bytes,
                    whole.pixels.begin() + 4 * ((place.y + row) * whole.width + place.x));
    }
}

}  // namespace

GlyphAtlas::GlyphAtlas(render::Assets& assets, render::Image reserved)
    : assets_(assets),
      reserved_(std::move(reserved)),
      texture_(assets.texture("glyphs", render::Texture::Use::glyphs, {})) {
    clear();
}

void GlyphAtlas::begin_frame() {
    const int pixels = image_->width * image_->height;
    // A screen that needs more than the usual would otherwise be rasterized again in every frame.
    if (most_pixels_ == 0) most_pixels_ = std::max(pixels, usual_most_pixels);
    if (pixels <= most_pixels_) return;
    clear();
    most_pixels_ = 0;
}

void GlyphAtlas::clear() {
    *image_ = clear_image({first_atlas_side, first_atlas_side});
    entries_.clear();
    shelves_.clear();
    add(reserved_);
    assets_.repaint(texture_, [image = image_] { return *image; });
}

const GlyphAtlas::Entry& GlyphAtlas::find(const render::Glyph& glyph, float em_pixels, int phase) {
    PARLOR_ASSERT(phase >= 0 && phase < phases && em_pixels >= 0 && em_pixels < 4096);
    const auto sixteenths = static_cast<std::uint64_t>(em_pixels * 16);
    const std::uint64_t key = static_cast<std::uint64_t>(glyph.font) << 48U | sixteenths << 32U |
                              (std::uint64_t{glyph.index} * phases + phase);
    if (const auto known = entries_.find(key); known != entries_.end()) return known->second;

    const auto [image, corner, colored] =
        render::rasterize(glyph, static_cast<float>(sixteenths) / 16, static_cast<float>(phase) / phases);
    const glm::ivec2 place = image.pixels.empty() ? glm::ivec2{} : add(image);
    return entries_[key] = {place, {image.width, image.height}, corner, colored};
}

glm::ivec2 GlyphAtlas::add(const render::Image& picture) {
    // Heights are rounded up, so that glyphs of nearly one height share a shelf.
    const int height = picture.height / 4 * 4 + 4;
    auto shelf = std::ranges::find_if(
        shelves_, [&](glm::ivec3 one) { return one.z == height && one.x + picture.width <= image_->width; });
    if (shelf == shelves_.end()) {
        const int top = shelves_.empty() ? 0 : shelves_.back().y + shelves_.back().z;
        if (top + height > image_->height || picture.width > image_->width) {
            grow();
            return add(picture);
        }
        shelf = shelves_.insert(shelves_.end(), {0, top, height});
    }
    const glm::ivec2 place{shelf->x, shelf->y};
    shelf->x += picture.width + 1;
    copy_into(*image_, place, picture);
    assets_.note_addition(texture_);
    return place;
}

void GlyphAtlas::grow() {
    const bool widens = image_->width <= image_->height;
    const render::Image old =
        std::exchange(*image_, clear_image(size() * (widens ? glm::ivec2{2, 1} : glm::ivec2{1, 2})));
    copy_into(*image_, {}, old);
    assets_.repaint(texture_, [image = image_] { return *image; });
}

}  // namespace parlor::ui
