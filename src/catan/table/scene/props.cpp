#include "catan/table/scene/props.hpp"

#include <cmath>
#include <span>

#include "scene/motion.hpp"

namespace parlor::catan {

render::TextureId island_picture(render::Assets& assets, const std::string& name) {
    return assets.picture("art/island/" + name, render::Texture::Use::scene);
}

const render::Model& island_model(render::Assets& assets, const std::string& name) {
    return assets.model("island/" + name);
}

render::Model with_ground(render::Model model, render::TextureId picture) {
    for (render::Model::Part& part : model.parts) {
        if (part.material_name == "ground") part.material.texture = picture;
    }
    return model;
}

void tint_since(render::DrawList& list, std::size_t first, glm::vec4 tint) {
    for (render::Item& item : std::span(list.items).subspan(first)) item.material.color *= tint;
}

float upright_angle(const scene::Camera& camera) {
    return glm::radians(60 * std::round(camera.goal().yaw / 60));
}

glm::mat4 reclined(const scene::Camera& camera) {
    const float overhead = scene::share_of(camera.goal().pitch, 58, 89);
    // It rises a little, so that its far side does not sink into what it stands on.
    return glm::rotate(scene::placed({0, 0.09F * overhead, 0}), glm::radians(-34 * overhead), {1, 0, 0});
}

void draw_print(render::DrawList& list, const render::Assets& assets, render::TextureId picture,
                const glm::mat4& pose) {
    list.items.push_back({assets.quad(),
                          {.glow = 1, .texture = picture},
                          pose * scene::placed({0, 0.015F, 0}, glm::vec3{2}),
                          render::Layer::decal});
}

}  // namespace parlor::catan
