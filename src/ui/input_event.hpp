#pragma once

#include <glm/vec2.hpp>

#include <cstdint>
#include <variant>

namespace parlor::ui {

enum class Button : std::uint8_t { left, right, middle };

/// Those from `plus` on also type a letter.
enum class Key : std::uint8_t {
    enter,
    escape,
    space,
    tab,
    backspace,
    erase,
    left,
    right,
    up,
    down,
    home,
    end,
    page_up,
    page_down,
    shift,
    control,
    f1,
    f11,
    plus,
    minus,
    one,
    two,
    three,
    four,
    five,
    six,
    a,
    b,
    c,
    d,
    h,
    m,
    n,
    p,
    s,
    t,
    v,
    w,
    x,
    y,
    z,
    count
};

/// The key of a digit from 1 to 6.
constexpr Key digit_key(int digit) {
    return static_cast<Key>(static_cast<int>(Key::one) + digit - 1);
}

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
    bool repeat = false;  ///< It was down already.
};
struct Typed {
    char32_t letter;
};

/// The desktop's clipboard, in UTF-8.
struct Clipboard {
    const char* (*read)() = nullptr;  ///< Null if it holds no text. The text lasts until the next call.
    void (*write)(const char* text) = nullptr;
};

using InputEvent = std::variant<PointerMoved, ButtonChanged, WheelTurned, KeyChanged, Typed>;

}  // namespace parlor::ui
