#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <variant>

namespace parlor::ui {

enum class Button : std::uint8_t { left, right, middle };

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
    l,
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
    return std::array{Key::one, Key::two, Key::three, Key::four, Key::five, Key::six}.at(digit - 1);
}

/// What is printed on a key that also types a letter.
constexpr std::optional<char> letter_on(Key key) {
    constexpr auto letters = std::to_array<std::pair<Key, char>>(
        {{Key::plus, '+'}, {Key::minus, '-'}, {Key::one, '1'}, {Key::two, '2'}, {Key::three, '3'},
         {Key::four, '4'}, {Key::five, '5'},  {Key::six, '6'}, {Key::a, 'A'},   {Key::b, 'B'},
         {Key::c, 'C'},    {Key::d, 'D'},     {Key::h, 'H'},   {Key::l, 'L'},   {Key::m, 'M'},
         {Key::n, 'N'},    {Key::p, 'P'},     {Key::s, 'S'},   {Key::t, 'T'},   {Key::v, 'V'},
         {Key::w, 'W'},    {Key::x, 'X'},     {Key::y, 'Y'},   {Key::z, 'Z'}});
    for (const auto& [one, letter] : letters) {
        if (one == key) return letter;
    }
    return std::nullopt;
}

/// The position is in pixels.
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
    bool repeat = false;  ///< The key was down already.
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
