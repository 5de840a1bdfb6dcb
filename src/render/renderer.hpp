#pragma once

#include <memory>

#include "render/assets.hpp"

namespace parlor::render {

/// `automatic` is high on a graphics card. On a software driver it is low while things move, and high at
/// rest.
enum class Quality : std::uint8_t { low, medium, high, automatic };

/// Draws Frames into the current OpenGL 3.3 context, which must outlive it.
class Renderer {
public:
    using Function = void (*)();
    using Loader = Function (*)(const char* name);

    Renderer(Loader loader, const Assets& assets, Quality quality);
    ~Renderer();

    /// A scene equal to the last one is not drawn again, only copied.
    void draw(const Frame& frame);

    /// Draws the frame as if at rest, and reads it back.
    Image capture(Frame frame);

private:
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

}  // namespace parlor::render
