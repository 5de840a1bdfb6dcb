#include "app/window/key_map.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace parlor::app {
namespace {

using ui::Key;

constexpr auto keys = std::to_array<std::pair<int, Key>>({{GLFW_KEY_ENTER, Key::enter},
                                                          {GLFW_KEY_KP_ENTER, Key::enter},
                                                          {GLFW_KEY_ESCAPE, Key::escape},
                                                          {GLFW_KEY_SPACE, Key::space},
                                                          {GLFW_KEY_TAB, Key::tab},
                                                          {GLFW_KEY_BACKSPACE, Key::backspace},
                                                          {GLFW_KEY_DELETE, Key::erase},
                                                          {GLFW_KEY_LEFT, Key::left},
                                                          {GLFW_KEY_RIGHT, Key::right},
                                                          {GLFW_KEY_UP, Key::up},
                                                          {GLFW_KEY_DOWN, Key::down},
                                                          {GLFW_KEY_HOME, Key::home},
                                                          {GLFW_KEY_END, Key::end},
                                                          {GLFW_KEY_PAGE_UP, Key::page_up},
                                                          {GLFW_KEY_PAGE_DOWN, Key::page_down},
                                                          {GLFW_KEY_LEFT_SHIFT, Key::shift},
                                                          {GLFW_KEY_RIGHT_SHIFT, Key::shift},
                                                          {GLFW_KEY_LEFT_CONTROL, Key::control},
                                                          {GLFW_KEY_RIGHT_CONTROL, Key::control},
                                                          {GLFW_KEY_F1, Key::f1},
                                                          {GLFW_KEY_F11, Key::f11},
                                                          {GLFW_KEY_EQUAL, Key::plus},
                                                          {GLFW_KEY_KP_ADD, Key::plus},
                                                          {GLFW_KEY_MINUS, Key::minus},
                                                          {GLFW_KEY_KP_SUBTRACT, Key::minus},
                                                          {GLFW_KEY_A, Key::a},
                                                          {GLFW_KEY_B, Key::b},
                                                          {GLFW_KEY_C, Key::c},
                                                          {GLFW_KEY_D, Key::d},
                                                          {GLFW_KEY_H, Key::h},
                                                          {GLFW_KEY_L, Key::l},
                                                          {GLFW_KEY_M, Key::m},
                                                          {GLFW_KEY_N, Key::n},
                                                          {GLFW_KEY_P, Key::p},
                                                          {GLFW_KEY_S, Key::s},
                                                          {GLFW_KEY_T, Key::t},
                                                          {GLFW_KEY_V, Key::v},
                                                          {GLFW_KEY_W, Key::w},
                                                          {GLFW_KEY_X, Key::x},
                                                          {GLFW_KEY_Y, Key::y},
                                                          {GLFW_KEY_Z, Key::z}});

constexpr auto keypad_moves = std::to_array<std::pair<int, Key>>({{GLFW_KEY_KP_1, Key::end},
                                                                  {GLFW_KEY_KP_2, Key::down},
                                                                  {GLFW_KEY_KP_3, Key::page_down},
                                                                  {GLFW_KEY_KP_4, Key::left},
                                                                  {GLFW_KEY_KP_6, Key::right},
                                                                  {GLFW_KEY_KP_7, Key::home},
                                                                  {GLFW_KEY_KP_8, Key::up},
                                                                  {GLFW_KEY_KP_9, Key::page_up},
                                                                  {GLFW_KEY_KP_DECIMAL, Key::erase}});

std::optional<Key> look_up(std::span<const std::pair<int, Key>> table, int code) {
    const auto found = std::ranges::find(table, code, &std::pair<int, Key>::first);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

/// The keypad has digits only with Num Lock on and Shift up.
bool is_keypad_move(const KeyReport& report) {
    return report.code >= GLFW_KEY_KP_0 && report.code <= GLFW_KEY_KP_DECIMAL &&
           (report.modifiers & (GLFW_MOD_NUM_LOCK | GLFW_MOD_SHIFT)) != GLFW_MOD_NUM_LOCK;
}

/// From Greek on, but for the blocks of more Latin letters, punctuation and symbols. UTF-8 sorts as its
/// code points do.
bool is_of_another_script(std::string_view name) {
    return (name >= "\u0370" && name < "\u1E00") || name >= "\u2C80";
}

std::optional<Key> meaning_of(const KeyReport& report) {
    const auto [code, action, modifiers, name] = report;
    if (is_keypad_move(report)) return look_up(keypad_moves, code);

    // Some layouts have a sign where others have a digit, and the digit on Shift.
    const bool is_sign = name == "+" || name == "-" || name == "=";
    for (const int one : {GLFW_KEY_1, GLFW_KEY_KP_1}) {
        if (code >= one && code < one + 6 && (!is_sign || (modifiers & GLFW_MOD_SHIFT) != 0))
            return ui::digit_key(code - one + 1);
    }
    if (is_sign) return name == "-" ? Key::minus : Key::plus;
    if (name.size() == 1 && name[0] >= 'a' && name[0] <= 'z')
        return look_up(keys, GLFW_KEY_A + (name[0] - 'a'));
    // A keyboard of another script also has the US letters printed on it.
    const bool is_function_key = code >= GLFW_KEY_ESCAPE || code == GLFW_KEY_SPACE;
    return is_function_key || is_of_another_script(name) ? look_up(keys, code) : std::nullopt;
}

/// Only keys that move the focus or the view, or erase text, repeat, so that one held down never plays a
/// second move.
bool repeats(Key key) {
    constexpr std::array moving{Key::tab,     Key::left,      Key::right, Key::up,        Key::down,
                                Key::page_up, Key::page_down, Key::plus,  Key::minus,     Key::w,
                                Key::a,       Key::s,         Key::d,     Key::backspace, Key::erase};
    return std::ranges::find(moving, key) != moving.end();
}

}  // namespace

std::optional<ui::KeyChanged> KeyMap::translate(const KeyReport& report) {
    keypad_is_moving_ = report.action != GLFW_RELEASE && is_keypad_move(report);
    if (report.action == GLFW_PRESS) {
        if (const std::optional<Key> key = meaning_of(report)) held_[report.code] = *key;
    }
    const auto held = held_.find(report.code);
    if (held == held_.end()) return std::nullopt;
    const ui::KeyChanged change{held->second, report.action != GLFW_RELEASE, report.action == GLFW_REPEAT};
    if (!change.down) held_.erase(held);
    if (change.repeat && !repeats(change.key)) return std::nullopt;
    return change;
}

}  // namespace parlor::app
