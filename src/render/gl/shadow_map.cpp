#include "render/gl/shadow_map.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <utility>

namespace parlor::render {
namespace {

/// How far a coarser mesh may stray: well within the offset at which shadows are looked up.
constexpr float tolerance = 0.01F;

}  // namespace

glm::vec3 to_lamp() {
    // The lamp hangs 43 degrees up, to the left and a little in front, so that no glare lies on the print.
    return glm::normalize(glm::vec3{-0.66F, 0.68F, 0.31F});
}

glm::mat4 lamp_view_projection(const Lamp& lamp) {
    // The lamp sees the table foreshortened.
    constexpr glm::vec2 reach{11, 8.5F};
    return glm::ortho(-reach.x, reach.x, -reach.y, reach.y, 8.0F, 32.0F) *
           glm::lookAt(20.0F * to_lamp(), {}, {0, 1, 0}) *
           glm::translate(glm::scale(glm::mat4{1}, glm::vec3{1 / lamp.scale}),
                          {-lamp.centre.x, 0, -lamp.centre.y});
}

ShadowMap::ShadowMap(GpuAssets& assets, int pixels) : assets_(assets), size_(pixels) {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, pixels, pixels, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, target_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    gl::set_blending(gl::Blending::opaque);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void ShadowMap::update(const DrawList& scene, std::span<const Item> changed) {
    const std::vector<Item>& items = scene.items;
    const glm::mat4 lamp = lamp_view_projection(scene.lamp);
    const auto region_of = [&](const Item& item) {
        return item.layer == Layer::piece ? project(assets_.bounds(item.mesh), lamp * item.transform, size_)
                                          : Region{};
    };
    Regions stale;
    if (std::exchange(lamp_, scene.lamp) != scene.lamp) stale.add({{}, size_});
    for (const Item& item : changed) stale.add(region_of(item));
    if (stale.empty()) return;

    std::vector<Region> regions;
    regions.reserve(items.size());
    for (const Item& item : items) regions.push_back(region_of(item));
    glBindFramebuffer(GL_FRAMEBUFFER, target_);
    glViewport(0, 0, size_.x, size_.y);
    gl::set_blending(gl::Blending::opaque);
    program_.use();
    for (const Region& region : stale.all()) {
        const gl::Scissor scissor(region);
        glClear(GL_DEPTH_BUFFER_BIT);
        for (std::size_t at = 0; at < items.size(); ++at) {
            if (!regions[at].meets(region)) continue;
            program_.set("to_lamp_clip", lamp * items[at].transform);
            assets_.draw(items[at].mesh, lamp_.scale * tolerance / largest_scale(items[at].transform));
        }
    }
}

}  // namespace parlor::render
