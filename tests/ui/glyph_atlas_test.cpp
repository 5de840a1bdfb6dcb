#include "ui/internal/glyph_atlas.hpp"

#include <glm/common.hpp>

#include <algorithm>

#include "support/catch.hpp"
#include "ui/test_surface.hpp"
#include "ui/text.hpp"

namespace parlor::ui {
namespace {

struct AtlasSurface : TestSurface {
    const render::Texture& atlas() const { return assets[overlay.batches.at(0).texture]; }

    void show(std::string_view words, Font font = Font::body) {
        text(kit, {0, 0, 1280, 200}, verbatim(words), {font});
    }

    /// The pixels of the atlas that the frame's first glyph is drawn with.
    std::vector<std::uint8_t> first_glyph() const {
        const render::Image image = atlas().paint();
        const glm::vec2 size{image.width, image.height};
        const glm::ivec2 from = glm::round(overlay.vertices.at(0).uv * size);
        const glm::ivec2 to = glm::round(overlay.vertices.at(2).uv * size);
        std::vector<std::uint8_t> ink;
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) ink.push_back(image.pixels.at(4 * (y * image.width + x) + 3));
        }
        return ink;
    }
};

TEST_CASE_METHOD(AtlasSurface, "a glyph is added when it is first drawn, and is kept across a resize") {
    frame([&] { show("a"); });
    const render::Texture first = atlas();
    frame([&] { show("a小"); });
    CHECK(atlas().additions == first.additions + 1);

    pixels = {1920, 1080};
    frame([&] { show("a"); });
    pixels = {1280, 720};
    frame([&] { show("a小"); });
    CHECK(atlas().additions == first.additions + 2);
    CHECK(atlas().revision == first.revision);
}

TEST_CASE_METHOD(AtlasSurface, "the atlas grows within a frame, and what was drawn before stays right") {
    frame([&] { show("g"); });
    const std::vector<std::uint8_t> ink = first_glyph();
    REQUIRE(std::ranges::max(ink) > 200);
    const int revision = atlas().revision;
    const std::size_t bytes = atlas().paint().pixels.size();

    frame([&] {
        show("g");
        for (char letter = 'A'; letter <= 'z'; ++letter) show({&letter, 1}, Font::display);
    });
    CHECK(atlas().paint().pixels.size() > bytes);
    CHECK(atlas().revision > revision);
    CHECK(first_glyph() == ink);
}

TEST_CASE("the atlas drops old sizes, unless one frame needs them all") {
    render::Assets assets;
    GlyphAtlas atlas(assets, {1, 1, {255, 255, 255, 255}});
    const render::Glyph glyph = render::shape("W", {}).lines.at(0).glyphs.at(0);
    const auto large_frame = [&] {
        atlas.begin_frame();
        for (int em = 300; em < 350; ++em) atlas.find(glyph, static_cast<float>(em), 0);
    };
    const glm::ivec2 first_size = atlas.size();
    large_frame();
    atlas.begin_frame();
    CHECK(atlas.size() == first_size);

    atlas.find(glyph, 12, 0);
    large_frame();
    large_frame();
    const int revision = assets[atlas.texture()].revision;
    large_frame();
    CHECK(assets[atlas.texture()].revision == revision);
}

}  // namespace
}  // namespace parlor::ui
