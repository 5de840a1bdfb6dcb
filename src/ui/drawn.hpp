// What the last frame showed, as a test or a screen reader would want to know it.
#pragma once

#include <string>
#include <vector>

#include "ui/kit.hpp"

namespace parlor::ui {

/// Something that could be clicked.
struct Widget {
    std::string id;
    Rect rect;
    std::string text;
    std::string refusal;  ///< Why it is disabled; empty if it is not.
    Rect visible;         ///< The part of the window that it is clipped to.

    bool enabled() const { return refusal.empty(); }
};

/// A place on the board that a click would choose.
struct Target {
    std::string id;
    glm::vec2 pixel;
};

struct Label {
    std::string text;
    bool shortened = false;
    Rect rect;  ///< What its lines take up.
    Rect visible;
    int layer = 0;  ///< How many modals began before it.
    bool floating = false;
};

struct Panel {
    Rect rect;
    int layer = 0;
};

struct Drawn {
    std::vector<Widget> widgets;
    std::vector<Target> targets;
    std::vector<Label> labels;
    std::vector<Panel> panels;
};

const Drawn& drawn(const Kit& kit);

}  // namespace parlor::ui
