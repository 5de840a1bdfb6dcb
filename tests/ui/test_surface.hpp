#pragma once

#include <functional>

#include "text/language.hpp"
#include "ui/surface.hpp"

namespace parlor::ui {

/// A Surface with no window, on which a test draws what it likes.
struct TestSurface {
    void frame(const std::function<void()>& draw) {
        surface.begin_frame(pixels, 0.01F);
        draw();
        surface.end_frame(overlay);
    }

    render::Assets assets;
    Language english;
    Surface surface{assets, english};
    Kit& kit = surface.kit();
    render::Overlay overlay;
    glm::ivec2 pixels{1280, 720};
};

}  // namespace parlor::ui
