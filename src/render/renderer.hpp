#pragma once

#include <memory>

#include "render/assets.hpp"

namespace parlor::render {

/// `automatic` draws as much of each frame at high quality as the machine is measured to afford, and the rest
/// coarsely until later frames can refine it.
enum class Quality : std::uint8_t { low, medium, high, automatic };

/// How much life a scene may have of its own.
struct AmbientMotion {
    float pace = 0;  ///< It falls from 1 to 0 as the water halts, so that a table at rest can sleep.
    bool moves_pieces = false;  ///< Otherwise the machine affords it only in the effects.
};

/// Draws Frames into the current OpenGL 3.3 context, which must outlive it.
class Renderer {
public:
    using Function = void (*)();
    using Loader = Function (*)(const char* name);

    Renderer(Loader loader, const Assets& assets, Quality quality);
    ~Renderer();

    /// A change starts the picture afresh.
    void set_quality(Quality quality);

    /// The water moves on by `seconds`.
    void draw(const Frame& frame, float seconds = 0);
    /// Whether drawing the same frame again would make it finer.
    bool refining() const;
    AmbientMotion ambient_motion() const;
    /// Whether the driver draws with the processor, and not with a graphics card.
    bool in_software() const;
    /// Returns once all that was asked for has been drawn.
    static void wait();

    /// Draws the frame at its finest, and reads it back. Any OpenGL error so far is an Error.
    /// A frame that is too large for the driver gives a smaller picture.
    Image capture(const Frame& whole);

private:
    struct Passes;
    std::unique_ptr<Passes> passes_;
};

}  // namespace parlor::render
