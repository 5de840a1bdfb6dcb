#include "scene/stage.hpp"

#include "scene/motion.hpp"

namespace parlor::scene {
namespace {

/// A white disc whose opacity depends on the distance from its centre, from 0 to 1.
render::TextureId radial_texture(render::Assets& assets, const char* label, float (*opacity)(float)) {
    return assets.texture(label, render::Texture::Use::scene, [opacity] {
        constexpr int size = 128;
        render::Image image{size, size};
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size; ++x) {
                const float distance = glm::length((glm::vec2{x, y} + 0.5F) / (size / 2.0F) - 1.0F);
                image.pixels.insert(image.pixels.end(),
                                    {255, 255, 255, static_cast<std::uint8_t>(255 * opacity(distance))});
            }
        }
        return image;
    });
}

}  // namespace

Stage::Stage(render::Assets& assets, audio::Mixer& mixer, Language language)
    : assets_(assets),
      mixer_(mixer),
      language_(std::move(language)),
      room_(assets),
      blob_(radial_texture(assets, "blob", [](float at) { return 1 - ease(share_of(at, 0.45F, 1)); })),
      ring_(radial_texture(
          assets, "ring", [](float at) { return share_of(at, 0.82F, 0.86F) - share_of(at, 0.94F, 0.98F); })) {
}

void Stage::play(std::string_view cue, glm::vec2 at, float gain) {
    const glm::vec4 clip = camera_.view_projection() * glm::vec4{above(at), 1};
    mixer_.play(cue, {.gain = gain, .pan = clip.w > 0 ? std::clamp(clip.x / clip.w, -0.8F, 0.8F) : 0});
}

void Stage::draw(render::DrawList& list) const {
    list.view_projection = camera_.view_projection();
    list.eye = camera_.eye();
    list.focus = camera_.focus();
    list.lamp = camera_.extent().lamp;
    room_.draw(list, table_height);
}

void Stage::draw_contact_shadow(render::DrawList& list, glm::vec3 at, float radius, float lift) const {
    const float strength = 0.5F * (1 - share_of(lift, 0, 2 * radius));
    list.items.push_back({assets_.quad(),
                          {.color = {0, 0, 0, strength}, .texture = blob_},
                          placed(at + glm::vec3{0, 0.012F, 0}, glm::vec3{3 * radius}),
                          render::Layer::decal});
}

void Stage::draw_ring(render::DrawList& list, glm::vec3 at, float radius, glm::vec4 color) const {
    list.items.push_back({assets_.quad(),
                          {.color = color, .glow = 1, .texture = ring_},
                          placed(at + glm::vec3{0, 0.014F, 0}, glm::vec3{2 * radius}),
                          render::Layer::decal});
}

}  // namespace parlor::scene
