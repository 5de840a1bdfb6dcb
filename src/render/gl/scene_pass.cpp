#include "render/gl/scene_pass.hpp"

#include <fmt/core.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>

#include "core/files.hpp"

namespace parlor::render {
namespace {

/// With fewer pixels a triangle than this, shading the vertices looks the same as shading the pixels.
constexpr int dense_pixels = 12;
/// A surface of more triangles is drawn once, and not once for each part of it that shows.
constexpr int simple_triangles = 100;
/// A piece that strays by this share of its size keeps its outline, and a die its pips.
constexpr float unnoticed_share = 0.02F;

// These are what a software driver spends on each thing, counted in pixels.
constexpr int pass_cost = 1000;
constexpr int item_cost = 100;
constexpr int triangle_cost = 3;

/// A board's face is at 0, and whatever is lower than this is its edge or the table.
constexpr float below_board = -0.01F;

Region bounds_of(std::span<const Region> regions) {
    Region bounds;
    for (const Region& region : regions) bounds = joined(bounds, region);
    return bounds;
}

void clear() {
    gl::set_blending(gl::Blending::opaque);
    glClearColor(0.045F, 0.035F, 0.035F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

}  // namespace

ScenePass::ScenePass(GpuAssets& assets, const ShadowMap& shadows, Tier tier)
    : assets_(assets), shadows_(shadows), tier_(tier) {}

void ScenePass::mend(const PlacedList& scene, std::span<const Region> regions, const gl::Target& result) {
    if (regions.empty()) return;
    begin(result);
    for (const Region& region : regions) {
        {
            const gl::Scissor scissor(region);
            clear();
        }
        draw(scene, {&region, 1});
    }
    if (!multisampled_) return;
    for (const Region& region : regions)
        gl::copy(multisampled_->framebuffer, result.framebuffer, clipped(region, {{}, result.size}));
}

void ScenePass::replace(const PlacedList& scene, std::span<const Region> wanted, const gl::Target& result) {
    begin(result);
    clear();
    draw(scene, wanted);
    if (multisampled_)
        gl::copy(multisampled_->framebuffer, result.framebuffer,
                 clipped(bounds_of(wanted), {{}, result.size}));
}

int ScenePass::cost(const PlacedList& scene, const Region& region) {
    int cost = pass_cost + region.area();
    for (const Placed& piece : scene.pieces) {
        if (piece.region.meets(region))
            cost += item_cost + triangle_cost * assets_.triangles(piece.item->mesh, tolerance_for(piece));
    }
    return cost;
}

float ScenePass::tolerance_for(const Placed& placed) const {
    const float unnoticed = unnoticed_share * std::sqrt(static_cast<float>(placed.region.area()));
    const float most = placed.item->layer == Layer::piece ? tier_.large_tolerance : 0;
    return std::max(tier_.tolerance, std::min(unnoticed, most)) * placed.pixel_size;
}

void ScenePass::begin(const gl::Target& result) {
    if (tier_.samples > 0 && (!multisampled_ || multisampled_->size != result.size))
        multisampled_.emplace(result.size, tier_.samples);
    glBindFramebuffer(GL_FRAMEBUFFER, depth_of(result));
    glViewport(0, 0, result.size.x, result.size.y);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, shadows_.texture());
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, tier_.filter == Filter::draft ? GL_NEAREST : GL_LINEAR);
    glActiveTexture(GL_TEXTURE0);
    program_ = nullptr;
}

void ScenePass::draw(const PlacedList& scene, std::span<const Region> wanted) {
    const Region bounds = bounds_of(wanted);
    const auto draw_whole = [&](const Placed& placed) {
        dress(placed, scene);
        assets_.draw(placed.item->mesh, tolerance_for(placed));
    };
    // The table has many pixels and the pieces many vertices, and a software driver can do both at once.
    for (const Placed& surface : scene.surfaces) {
        if (surface.top < below_board) draw_surface(scene, surface, wanted);
    }
    glFlush();
    {
        std::vector<std::pair<Variant, const Placed*>> queue;
        for (const Placed& piece : scene.pieces) {
            if (piece.region.meets(bounds)) queue.emplace_back(variant_for(piece), &piece);
        }
        std::ranges::stable_sort(queue, {}, &std::pair<Variant, const Placed*>::first);
        const gl::Scissor scissor(bounds);
        for (const auto& [variant, piece] : queue) draw_whole(*piece);
    }
    // Every pixel that the pieces cover is one that the board need not shade.
    for (const Placed& surface : scene.surfaces) {
        if (surface.top >= below_board) draw_surface(scene, surface, wanted);
    }
    const gl::Scissor scissor(bounds);
    gl::set_blending(gl::Blending::decal);
    for (const Placed& decal : scene.decals) {
        if (decal.region.meets(bounds)) draw_whole(decal);
    }
}

void ScenePass::draw_surface(const PlacedList& scene, const Placed& surface, std::span<const Region> wanted) {
    std::vector<Region> parts = scene.exposed(surface, wanted);
    if (parts.empty()) return;
    if (assets_.triangles(surface.item->mesh) > simple_triangles) parts = {bounds_of(parts)};
    dress(surface, scene);
    for (const Region& part : parts) {
        const gl::Scissor scissor(part);
        assets_.draw(surface.item->mesh, tolerance_for(surface));
    }
}

ScenePass::Variant ScenePass::variant_for(const Placed& placed) {
    const Item& item = *placed.item;
    const Material& material = item.material;
    Variant variant{item.layer == Layer::water ? Shading::water : Shading::surface,
                    material.texture != white_texture, tier_.shadow_taps};
    if (item.layer != Layer::piece) {
        const bool takes_no_light = material.glow == 1 || glm::vec3(material.color) == glm::vec3{0};
        if (placed.top < below_board) variant.shadow_taps = tier_.table_shadow_taps;
        if (takes_no_light) variant.shadow_taps = 0;
        if (tier_.has_sheen && !takes_no_light) variant.sheen = sheen_of(item);
    } else if (tier_.shades_every_pixel &&
               placed.region.area() > dense_pixels * assets_.triangles(item.mesh)) {
        variant.shading = Shading::glossy_pixels;
    } else {
        const bool glossy = tier_.shades_every_pixel || material.metallic > 0.5F;
        variant.shading = glossy ? Shading::glossy_vertices : Shading::matte_vertices;
        if (!tier_.has_sheen) variant.shadow_taps = 1;
    }
    return variant;
}

ScenePass::Sheen ScenePass::sheen_of(const Item& item) const {
    if (item.material.texture == white_texture || item.layer == Layer::water) return Sheen::plain;
    return assets_.use_of(item.material.texture) == Texture::Use::tiled ? Sheen::varnish : Sheen::linen;
}

void ScenePass::use(Variant variant, const PlacedList& scene) {
    auto found = programs_.find(variant);
    if (found == programs_.end()) {
        const std::string preamble = fmt::format(
            "#define SHADING {}\n#define TEXTURED {:d}\n#define SHADOW_TAPS {}\n#define SHEEN {}\n{}",
            static_cast<int>(variant.shading), variant.textured, variant.shadow_taps,
            static_cast<int>(variant.sheen), read_file(resource_path("shaders/lighting.glsl")));
        found = programs_.try_emplace(variant, "scene", preamble).first;
    }
    variant_ = variant;
    program_ = &found->second;
    program_->use();
    program_->set("view_projection", scene.view_projection);
    program_->set("lamp_view_projection", lamp_view_projection(scene.lamp));
    program_->set("lamp_place", glm::vec3{scene.lamp.centre, 1 / scene.lamp.scale});
    program_->set("eye", scene.eye);
    program_->set("to_lamp", to_lamp());
    program_->set("shadow_map", 1);
}

void ScenePass::dress(const Placed& placed, const PlacedList& scene) {
    const Variant variant = variant_for(placed);
    if (program_ == nullptr || variant != variant_) use(variant, scene);
    const Item& item = *placed.item;
    const Material& material = item.material;
    program_->set("model", item.transform);
    program_->set("normal_matrix", glm::transpose(glm::inverse(item.transform)));
    program_->set("base_color", material.color);
    program_->set("finish", glm::vec3{material.metallic, material.roughness, material.glow});
    // Water fills much of the picture, and has no print to keep sharp.
    const bool coarse = tier_.filter == Filter::draft && item.layer == Layer::water;
    if (variant.textured) assets_.bind(material.texture, coarse ? Filter::nearest : tier_.filter);
}

}  // namespace parlor::render
