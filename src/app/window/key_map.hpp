// From GLFW's keys, which are places on a US keyboard, to what the player's own keyboard means by them.
#pragma once

#include <map>
#include <optional>
#include <string_view>

#include "ui/input_event.hpp"

namespace parlor::app {

/// What GLFW tells of a key.
struct KeyReport {
    int code = 0;
    int action = 0;
    int modifiers = 0;      ///< With the lock keys.
    std::string_view name;  ///< What the layout has on it, in UTF-8. Empty for a key that types nothing.
};

class KeyMap {
public:
    /// Nothing for a key that the game does not use, or for a repeat of one that must not repeat.
    std::optional<ui::KeyChanged> translate(const KeyReport& report);
    /// Whether the letter that GLFW reports next is meant. On Wayland the keypad's arrows come with digits.
    bool takes_letters() const { return !keypad_is_moving_; }

private:
    /// What each held key meant as it went down, since Num Lock or the layout can change before it comes up.
    std::map<int, ui::Key> held_;
    bool keypad_is_moving_ = false;
};

}  // namespace parlor::app
