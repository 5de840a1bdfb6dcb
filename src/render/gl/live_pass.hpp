#pragma once

#include "render/gl/kept_picture.hpp"

namespace parlor::render {

/// Draws what moves over the kept picture in every frame: the water's light and foam, and effects.
class LivePass {
public:
    LivePass(GpuAssets& assets, Quality quality);

    /// Moves the water on. Once the table is at rest it slows to a halt, so that the program can sleep.
    void flow(const Frame& frame, float seconds);
    /// It is 1 while the game moves, and falls to 0 as the water halts.
    float pace() const { return pace_; }

    void draw(const Frame& frame, const KeptPicture& picture);

private:
    const gl::Program& program_for(Layer layer);

    GpuAssets& assets_;
    bool allows_caustics_;
    float linger_seconds_;
    std::map<Layer, gl::Program> programs_;
    float seconds_ = 0;
    float rested_seconds_ = 0;
    float pace_ = 0;
};

}  // namespace parlor::render
