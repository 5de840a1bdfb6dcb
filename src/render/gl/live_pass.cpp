#include "render/gl/live_pass.hpp"

#include <algorithm>
#include <cmath>

namespace parlor::render {
namespace {

constexpr float halting_seconds = 1.5F;
/// A graphics card keeps the water going while a person thinks.
constexpr float hardware_linger_seconds = 45;
/// Every motion in the shaders repeats within this.
constexpr float cycle_seconds = 120;

}  // namespace

LivePass::LivePass(GpuAssets& assets, Quality quality)
    : assets_(assets),
      allows_caustics_(quality != Quality::low),
      linger_seconds_(gl::driver_is_software() ? 0 : hardware_linger_seconds) {}

void LivePass::flow(const Frame& frame, float seconds) {
    rested_seconds_ = frame.at_rest ? rested_seconds_ + seconds : 0;
    pace_ = std::clamp(1 - (rested_seconds_ - linger_seconds_) / halting_seconds, 0.0F, 1.0F);
    seconds_ = std::fmod(seconds_ + pace_ * seconds, cycle_seconds);
}

void LivePass::draw(const Frame& frame, const KeptPicture& picture) {
    gl::set_blending(gl::Blending::overlay);
    for (const Layer layer : {Layer::caustics, Layer::foam, Layer::effect}) {
        if (layer == Layer::caustics && !(allows_caustics_ && picture.has_time_to_spare())) continue;
        for (const Item& item : frame.scene.items) {
            if (item.layer != layer) continue;
            const gl::Program& program = program_for(layer);
            program.use();
            program.set("to_clip", frame.scene.view_projection * item.transform);
            program.set("base_color", item.material.color);
            if (layer == Layer::effect) {
                assets_.bind(item.material.texture, Filter::bilinear);
            } else {
                glBindTexture(GL_TEXTURE_2D, picture.texture());
                program.set("seconds", seconds_);
            }
            assets_.draw(item.mesh);
        }
    }
}

const gl::Program& LivePass::program_for(Layer layer) {
    const char* name = layer == Layer::caustics ? "caustics" : layer == Layer::foam ? "foam" : "effect";
    return programs_.try_emplace(layer, name).first->second;
}

}  // namespace parlor::render
