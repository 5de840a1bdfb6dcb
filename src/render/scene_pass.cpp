#include "render/scene_pass.hpp"

#include <fmt/core.h>
#include <glm/matrix.hpp>

#include <algorithm>

#include "core/files.hpp"

namespace parlor::render {
namespace {

/// With fewer pixels a triangle than this, shading the vertices looks the same as shading the pixels.
constexpr int dense_pixels = 12;

}  // namespace

ScenePass::ScenePass(GpuAssets& assets, const ShadowMap& shadows, Tier tier)
    : assets_(assets), shadows_(shadows), tier_(tier) {}

void ScenePass::draw(const PlacedList& scene, const Region& region, const gl::Target& result) {
    if (tier_.samples > 0 && (!multisampled_ || multisampled_->size != result.size))
        multisampled_.emplace(result.size, tier_.samples);
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_ ? multisampled_->framebuffer : result.framebuffer);
    glViewport(0, 0, result.size.x, result.size.y);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, shadows_.texture());
    glActiveTexture(GL_TEXTURE0);
    {
        const gl::Scissor scissor(region);
        gl::set_blending(gl::Blending::opaque);
        glClearColor(0.035F, 0.028F, 0.024F, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        // Pieces first: every pixel that they cover is one that the surfaces need not shade.
        draw_layer(scene, region, Layer::piece);
        draw_layer(scene, region, Layer::surface);
        gl::set_blending(gl::Blending::decal);
        draw_layer(scene, region, Layer::decal);
    }
    if (multisampled_) gl::copy(multisampled_->framebuffer, result.framebuffer, region);
}

ScenePass::Variant ScenePass::variant_for(const Item& item, const Region& region) {
    Variant variant{Shading::surface, item.material.texture != white_texture, tier_.shadow_taps};
    if (item.layer != Layer::piece) {
        if (transformed(assets_.bounds(item.mesh), item.transform).high.y <= lowest_shadow)
            variant.shadow_taps = 0;
    } else if (tier_.shades_every_pixel && region.area() > dense_pixels * assets_.triangles(item.mesh)) {
        variant.shading = Shading::glossy_pixels;
    } else {
        const bool glossy = tier_.shades_every_pixel || item.material.metallic > 0.5F;
        variant.shading = glossy ? Shading::glossy_vertices : Shading::matte_vertices;
        variant.shadow_taps = 1;
    }
    return variant;
}

const gl::Program& ScenePass::use(Variant variant, const DrawList& list) {
    auto found = programs_.find(variant);
    if (found == programs_.end()) {
        const std::string preamble =
            fmt::format("#define SHADING {}\n#define TEXTURED {:d}\n#define SHADOW_TAPS {}\n{}",
                        static_cast<int>(variant.shading), variant.textured, variant.shadow_taps,
                        read_file(resource_path("shaders/lighting.glsl")));
        found = programs_.try_emplace(variant, "scene", preamble).first;
    }
    const gl::Program& program = found->second;
    program.use();
    program.set("view_projection", list.view_projection);
    program.set("lamp_view_projection", lamp_view_projection());
    program.set("eye", list.eye);
    program.set("to_lamp", to_lamp());
    program.set("shadow_map", 1);
    return program;
}

void ScenePass::draw_layer(const PlacedList& scene, const Region& region, Layer layer) {
    std::vector<std::pair<Variant, const Item*>> queue;
    for (std::size_t at = 0; at < scene.regions.size(); ++at) {
        const Item& item = scene.list.items[at];
        if (item.layer == layer && scene.regions[at].meets(region))
            queue.emplace_back(variant_for(item, scene.regions[at]), &item);
    }
    if (layer == Layer::piece) std::ranges::stable_sort(queue, {}, &std::pair<Variant, const Item*>::first);

    const gl::Program* program = nullptr;
    Variant in_use{};
    for (const auto& [variant, item] : queue) {
        if (program == nullptr || variant != in_use) program = &use(variant, scene.list);
        in_use = variant;
        const Material& material = item->material;
        program->set("model", item->transform);
        program->set("normal_matrix", glm::transpose(glm::inverse(item->transform)));
        program->set("base_color", material.color);
        program->set("finish", glm::vec3{material.metallic, material.roughness, material.glow});
        if (variant.textured) assets_.bind(material.texture, tier_.filter);
        assets_.draw(item->mesh);
    }
}

}  // namespace parlor::render
