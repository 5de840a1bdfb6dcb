#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <variant>

namespace parlor::ui {

enum class Button : std::uint8_t { left, right, middle };

enum class Key : std::uint8_t {
    enter,
    escape,
    space,
    backspace,
    erase,
    left,
    right,
    home,
    end,
    shift,
    control,
    a,
    c,
    h,
    p,
    v,
    x,
    z,
    count
};

/// In pixels.
struct PointerMoved {
    glm::vec2 to;
};
struct ButtonChanged {
    Button button;
    bool down;
};
struct WheelTurned {
    float notches;
};
struct KeyChanged {
    Key key;
    bool down;
};
struct Typed {
    char32_t letter;
};

using InputEvent = std::variant<PointerMoved, ButtonChanged, WheelTurned, KeyChanged, Typed>;

}  // namespace parlor::ui
