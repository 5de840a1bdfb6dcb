#include "render/scene_pass.hpp"

#include <fmt/core.h>
#include <glm/matrix.hpp>

namespace parlor::render {
namespace {

std::string defines(const char* shading, const Tier& tier) {
    return fmt::format("#define {}\n#define SHADOW_TAPS {}", shading, tier.shadow_taps);
}

}  // namespace

ScenePass::ScenePass(GpuAssets& assets, const ShadowMap& shadows, Tier tier)
    : assets_(assets),
      shadows_(shadows),
      tier_(tier),
      piece_("scene", defines("PIECE", tier)),
      surface_("scene", defines("SURFACE", tier)),
      held_("scene", defines("HELD", tier)) {}

void ScenePass::draw(const PlacedList& scene, const Region& region, const gl::Target& result) {
    if (tier_.samples > 0 && (!multisampled_ || multisampled_->size != result.size))
        multisampled_.emplace(result.size, tier_.samples);
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_ ? multisampled_->framebuffer : result.framebuffer);
    glViewport(0, 0, result.size.x, result.size.y);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, shadows_.texture());
    glActiveTexture(GL_TEXTURE0);
    const auto draw_layer = [&](Layer layer, const gl::Program& program) {
        prepare(program, scene.list);
        for (std::size_t at = 0; at < scene.regions.size(); ++at) {
            const Item& item = scene.list.items[at];
            if (item.layer == layer && scene.regions[at].meets(region)) draw_item(program, item);
        }
    };
    {
        const gl::Scissor scissor(region);
        gl::set_blending(gl::Blending::opaque);
        glClearColor(0.035F, 0.028F, 0.024F, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        // Pieces first: every pixel that they cover is one that the surfaces need not shade.
        draw_layer(Layer::piece, piece_);
        draw_layer(Layer::surface, surface_);
        gl::set_blending(gl::Blending::decal);
        draw_layer(Layer::decal, surface_);
    }
    if (multisampled_) gl::copy(multisampled_->framebuffer, result.framebuffer, region);
}

void ScenePass::draw_held(const DrawList& list) {
    gl::set_blending(gl::Blending::held);
    prepare(held_, list);
    for (const Item& item : list.items) {
        if (item.layer == Layer::held) draw_item(held_, item);
    }
}

void ScenePass::prepare(const gl::Program& program, const DrawList& list) const {
    program.use();
    program.set("view_projection", list.view_projection);
    program.set("lamp_view_projection", lamp_view_projection());
    program.set("eye", list.eye);
    program.set("to_lamp", to_lamp());
    program.set("shadow_map", 1);
}

void ScenePass::draw_item(const gl::Program& program, const Item& item) {
    const Material& material = item.material;
    program.set("model", item.transform);
    program.set("normal_matrix", glm::transpose(glm::inverse(item.transform)));
    program.set("base_color", material.color);
    program.set("finish", glm::vec3{material.metallic, material.roughness, material.glow});
    assets_.bind(material.texture, tier_.filter);
    assets_.draw(item.mesh);
}

}  // namespace parlor::render
