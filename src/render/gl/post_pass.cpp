#include "render/gl/post_pass.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <glm/matrix.hpp>

#include "core/files.hpp"

namespace parlor::render {
namespace {

/// The texture units that the shaders read, besides the first.
constexpr int depth_unit = 1;
constexpr int occlusion_unit = 2;
constexpr int bloom_unit = 3;
/// How far apart the bloom's taps are, as a share of the picture's height.
constexpr float bloom_step = 0.0022F;

gl::Program post_program(std::string_view name, std::string_view vertex_name = "sheet") {
    return gl::Program(name, read_file(resource_path("shaders/depth.glsl")), vertex_name);
}

void bind_to_unit(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

}  // namespace

PostPass::PostPass(GpuAssets& assets, glm::ivec2 size)
    : assets_(assets),
      occlusion_program_(post_program("occlusion")),
      glow_program_(post_program("glow", "effect")),
      blur_program_(post_program("blur")),
      compose_program_(post_program("compose")),
      defocus_program_(post_program("defocus")),
      depth_(size, GL_DEPTH_COMPONENT24),
      occlusion_(size, GL_R8),
      glow_(size, GL_RGBA8),
      half_blurred_((size + 1) / 2, GL_RGBA16F),
      bloom_((size + 1) / 2, GL_RGBA16F),
      composed_(size, GL_RGBA8),
      defocused_(size, GL_RGBA8) {}

GLuint PostPass::run(const DrawList& list, GLuint picture, GLuint depth) {
    gl::copy(depth, depth_.framebuffer, {{}, depth_.size}, GL_DEPTH_BUFFER_BIT);
    gl::set_blending(gl::Blending::replace);
    bind_to_unit(depth_unit, depth_.texture);

    begin(occlusion_program_, occlusion_, list);
    assets_.draw(assets_.quad());
    draw_glow(list);
    const float aspect = static_cast<float>(depth_.size.x) / static_cast<float>(depth_.size.y);
    blur(glow_, half_blurred_, {bloom_step / aspect, 0});
    blur(half_blurred_, bloom_, {0, bloom_step});

    begin(compose_program_, composed_, list);
    compose_program_.set("occlusion", occlusion_unit);
    compose_program_.set("bloom", bloom_unit);
    bind_to_unit(occlusion_unit, occlusion_.texture);
    bind_to_unit(bloom_unit, bloom_.texture);
    glBindTexture(GL_TEXTURE_2D, picture);
    assets_.draw(assets_.quad());
    if (list.focus.blur == 0) return composed_.texture;

    begin(defocus_program_, defocused_, list);
    defocus_program_.set("focus",
                         glm::vec2{list.focus.distance, list.focus.blur * static_cast<float>(depth_.size.y)});
    glBindTexture(GL_TEXTURE_2D, composed_.texture);
    assets_.draw(assets_.quad());
    return defocused_.texture;
}

void PostPass::begin(const gl::Program& program, const gl::Plane& into, const DrawList& list) const {
    into.bind();
    program.use();
    program.set("depth_map", depth_unit);
    program.set("size", glm::vec2(depth_.size));
    program.set("from_clip", glm::inverse(list.view_projection));
    program.set("focal_pixels", glm::length(glm::vec3(glm::row(list.view_projection, 1))) *
                                    static_cast<float>(depth_.size.y) / 2);
}

void PostPass::draw_glow(const DrawList& list) {
    begin(glow_program_, glow_, list);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    for (const Item& item : list.items) {
        // Flat things glow only to be read in the shade.
        if (item.layer != Layer::piece || item.material.glow <= 0) continue;
        glow_program_.set("to_clip", list.view_projection * item.transform);
        glow_program_.set("base_color", item.material.color);
        glow_program_.set("glow", item.material.glow);
        assets_.bind(item.material.texture, Filter::trilinear);
        assets_.draw(item.mesh);
    }
}

void PostPass::blur(const gl::Plane& from, const gl::Plane& into, glm::vec2 direction) {
    into.bind();
    blur_program_.use();
    blur_program_.set("stride", direction);
    glBindTexture(GL_TEXTURE_2D, from.texture);
    assets_.draw(assets_.quad());
}

}  // namespace parlor::render
