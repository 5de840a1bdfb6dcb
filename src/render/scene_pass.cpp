#include "render/scene_pass.hpp"

#include <fmt/core.h>
#include <glm/gtc/matrix_transform.hpp>

namespace parlor::render {
namespace {

/// The lamp hangs 55 degrees up, to the left and a little in front, so that no glare lies on the print.
glm::vec3 to_lamp() {
    return glm::normalize(glm::vec3{-0.52F, 0.82F, 0.24F});
}

glm::mat4 lamp_view_projection() {
    constexpr float reach = 9.2F;
    return glm::ortho(-reach, reach, -reach, reach, 8.0F, 32.0F) *
           glm::lookAt(20.0F * to_lamp(), {}, {0, 0, -1});
}

std::string defines(const char* shading, const Tier& tier) {
    return fmt::format("#define {}\n#define SHADOW_TAPS {}", shading, tier.shadow_taps);
}

}  // namespace

ScenePass::ScenePass(GpuAssets& assets, Tier tier)
    : assets_(assets),
      tier_(tier),
      depth_("shadow"),
      piece_("scene", defines("PIECE", tier)),
      surface_("scene", defines("SURFACE", tier)),
      held_("scene", defines("HELD", tier)) {
    glBindTexture(GL_TEXTURE_2D, shadow_map_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, tier.shadow_pixels, tier.shadow_pixels, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void ScenePass::draw(const DrawList& list, const gl::Target& result) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    draw_shadows(list);

    if (tier_.samples > 0 && (!multisampled_ || multisampled_->size != result.size)) {
        multisampled_ = std::make_unique<gl::Target>(result.size, tier_.samples);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_ ? multisampled_->framebuffer : result.framebuffer);
    glViewport(0, 0, result.size.x, result.size.y);
    glClearColor(0.035F, 0.028F, 0.024F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, shadow_map_);
    glActiveTexture(GL_TEXTURE0);

    // Pieces first: every pixel that they cover is one that the surfaces need not shade.
    draw_layer(list, Layer::piece, piece_);
    draw_layer(list, Layer::surface, surface_);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    draw_layer(list, Layer::decal, surface_);
    draw_layer(list, Layer::held, held_);
    if (multisampled_) gl::copy(multisampled_->framebuffer, result.framebuffer, result.size);
}

void ScenePass::draw_shadows(const DrawList& list) {
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
    glViewport(0, 0, tier_.shadow_pixels, tier_.shadow_pixels);
    glClear(GL_DEPTH_BUFFER_BIT);
    depth_.use();
    const glm::mat4 lamp = lamp_view_projection();
    for (const Item& item : list.items) {
        if (item.layer != Layer::piece) continue;
        depth_.set("to_lamp_clip", lamp * item.transform);
        assets_.draw(item.mesh);
    }
}

void ScenePass::draw_layer(const DrawList& list, Layer layer, const gl::Program& program) {
    program.use();
    program.set("view_projection", list.view_projection);
    program.set("lamp_view_projection", lamp_view_projection());
    program.set("eye", list.eye);
    program.set("to_lamp", to_lamp());
    program.set("shadow_map", 1);
    for (const Item& item : list.items) {
        if (item.layer != layer) continue;
        const Material& material = item.material;
        program.set("model", item.transform);
        program.set("normal_matrix", glm::transpose(glm::inverse(item.transform)));
        program.set("base_color", material.color);
        program.set("finish", glm::vec3{material.metallic, material.roughness, material.glow});
        assets_.bind(material.texture, tier_.filter);
        assets_.draw(item.mesh);
    }
}

}  // namespace parlor::render
