#include "app/window/key_map.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "support/catch.hpp"

using namespace parlor::app;
using parlor::ui::Key;

namespace {

std::optional<Key> pressed(int code, std::string_view name, int modifiers = 0) {
    const auto change = KeyMap().translate({code, GLFW_PRESS, modifiers, name});
    return change ? std::optional(change->key) : std::nullopt;
}

}  // namespace

TEST_CASE("only a letter of another script stands for the US letter in its place") {
    for (const char* letter : {"я", "ζ", "ז", "ئ", "ผ", "ზ", "ﻻ"})
        CHECK(pressed(GLFW_KEY_Z, letter) == Key::z);
    for (const char* other : {";", ",", "à", "ı", "ơ", "ẹ", "«", "’", "€", "7", "q", ""}) {
        CAPTURE(other);
        CHECK_FALSE(pressed(GLFW_KEY_Z, other));
    }
    CHECK(pressed(GLFW_KEY_SEMICOLON, "m") == Key::m);
    CHECK(pressed(GLFW_KEY_SPACE, "") == Key::space);
}

TEST_CASE("the signs zoom wherever they are, and a digit that shares a key with one needs Shift") {
    CHECK(pressed(GLFW_KEY_SLASH, "-") == Key::minus);
    CHECK(pressed(GLFW_KEY_RIGHT_BRACKET, "=") == Key::plus);
    CHECK(pressed(GLFW_KEY_KP_ADD, "+") == Key::plus);
    CHECK_FALSE(pressed(GLFW_KEY_MINUS, "["));
    CHECK(pressed(GLFW_KEY_1, "&") == Key::one);
    CHECK(pressed(GLFW_KEY_6, "-") == Key::minus);
    CHECK(pressed(GLFW_KEY_6, "-", GLFW_MOD_SHIFT) == Key::six);
}

TEST_CASE("the keypad's digits need Num Lock, and Shift undoes it") {
    CHECK(pressed(GLFW_KEY_KP_4, "4", GLFW_MOD_NUM_LOCK | GLFW_MOD_CAPS_LOCK) == Key::four);
    for (const int modifiers : {0, GLFW_MOD_SHIFT, GLFW_MOD_NUM_LOCK | GLFW_MOD_SHIFT}) {
        CHECK(pressed(GLFW_KEY_KP_4, "4", modifiers) == Key::left);
        CHECK_FALSE(pressed(GLFW_KEY_KP_5, "5", modifiers));
    }
}

TEST_CASE("a keypad arrow types nothing, whatever GLFW sends after it") {
    KeyMap map;
    map.translate({GLFW_KEY_KP_4, GLFW_PRESS, 0, "4"});
    CHECK_FALSE(map.takes_letters());
    map.translate({GLFW_KEY_KP_4, GLFW_RELEASE, 0, "4"});
    CHECK(map.takes_letters());
    map.translate({GLFW_KEY_KP_4, GLFW_PRESS, GLFW_MOD_NUM_LOCK, "4"});
    CHECK(map.takes_letters());
}

TEST_CASE("a key comes up as what it went down as, and repeats only if it moves or erases something") {
    KeyMap map;
    map.translate({GLFW_KEY_KP_4, GLFW_PRESS, 0, "4"});
    CHECK(map.translate({GLFW_KEY_KP_4, GLFW_REPEAT, GLFW_MOD_NUM_LOCK, "4"}).value().key == Key::left);
    const auto up = map.translate({GLFW_KEY_KP_4, GLFW_RELEASE, GLFW_MOD_NUM_LOCK, "4"}).value();
    CHECK((up.key == Key::left && !up.down));

    map.translate({GLFW_KEY_KP_4, GLFW_PRESS, GLFW_MOD_NUM_LOCK, "4"});
    CHECK_FALSE(map.translate({GLFW_KEY_KP_4, GLFW_REPEAT, GLFW_MOD_NUM_LOCK, "4"}));

    for (const int code : {GLFW_KEY_BACKSPACE, GLFW_KEY_DELETE}) {
        map.translate({code, GLFW_PRESS});
        CHECK(map.translate({code, GLFW_REPEAT}).value().repeat);
    }
}
