// Stands between the Renderer and the real OpenGL driver, to watch it and to make it a stricter one.
#pragma once

#include <glm/vec2.hpp>

#include <map>

#include "render/renderer.hpp"

namespace parlor::app {

/// One may exist at a time.
struct GlSpy {
    /// The driver claims to be OpenGL 3.3, and that a texture's side may have no more pixels than this.
    explicit GlSpy(int size_limit = 8192);

    static render::Renderer::Loader loader();
    /// What was drawn into the window itself, bottom row first.
    static render::Image window_pixels(glm::ivec2 size);

    int limit;
    int longest_side = 0;  ///< Of every texture and renderbuffer so far.
    int resolves = 0;
    int mismatched_resolves = 0;              ///< Those between two formats, which OpenGL 3.3 forbids.
    std::map<unsigned, glm::ivec2> textures;  ///< The size of each that exists.
};

}  // namespace parlor::app
