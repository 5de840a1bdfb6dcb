#include "app/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/system.hpp"
#include "parlor/core/error.hpp"

namespace parlor::app {
namespace {

[[noreturn]] void fail(std::string_view what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string message = fmt::format("{} ({})", what, cause != nullptr ? cause : "no reason given");
    glfwTerminate();
    throw Error("graphics", message);
}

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

/// GLFW numbers keys by their places on a US keyboard. This goes by what is printed on the key, where that
/// is a Latin letter or a sign that we use.
int as_printed(int code) {
    const char* name = code == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(code, 0);
    const char letter = name == nullptr ? '\0' : *name;
    if (letter >= 'a' && letter <= 'z') return GLFW_KEY_A + (letter - 'a');
    if (letter == '+') return GLFW_KEY_KP_ADD;
    return letter == '-' ? GLFW_KEY_KP_SUBTRACT : code;
}

std::optional<Key> translate(int code) {
    for (const int one : {GLFW_KEY_1, GLFW_KEY_KP_1}) {
        if (code >= one && code < one + 6) return ui::digit_key(code - one + 1);
    }
    const auto* found = std::ranges::find(keys, as_printed(code), &std::pair<int, Key>::first);
    return found == keys.end() ? std::nullopt : std::optional(found->second);
}

/// Only keys that move the focus or the view repeat, so that one held down never plays a second move.
bool repeats(Key key) {
    constexpr std::array moving{Key::tab,     Key::left,      Key::right, Key::up,    Key::down,
                                Key::page_up, Key::page_down, Key::plus,  Key::minus, Key::w,
                                Key::a,       Key::s,         Key::d};
    return std::ranges::find(moving, key) != moving.end();
}

GLFWmonitor* monitor_at(glm::ivec2 point) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, count)) {
        glm::ivec2 corner;
        glfwGetMonitorPos(monitor, &corner.x, &corner.y);
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        const glm::ivec2 at = point - corner;
        if (mode != nullptr && at.x >= 0 && at.y >= 0 && at.x < mode->width && at.y < mode->height)
            return monitor;
    }
    return glfwGetPrimaryMonitor();
}

/// From 3.4, GLFW tries Wayland first, whose library prints an error on a desktop that has only X11.
bool start_glfw() {
    const MutedStderr muted;
    return glfwInit() == GLFW_TRUE;
}

}  // namespace

Window::Window(glm::ivec2 size) {
    if (!start_glfw()) fail("cannot open a window, because there is no display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // The scene has its own depth buffer.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    // A full screen stays up while its owner works on another monitor.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "parlor");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "parlor");
#endif
    handle_ = glfwCreateWindow(size.x, size.y, "Parlor", nullptr, nullptr);
    if (handle_ == nullptr) fail("OpenGL 3.3 is needed, and this display does not offer it");
    glfwMakeContextCurrent(handle_);
    glfwSetWindowUserPointer(handle_, this);
    listen();
}

Window::~Window() {
    glfwTerminate();
}

render::Renderer::Loader Window::loader() {
    return glfwGetProcAddress;
}

Window& Window::owner_of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

void Window::listen() {
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        glm::ivec2 size;
        glfwGetWindowSize(handle, &size.x, &size.y);
        const glm::vec2 pixels_a_point =
            glm::vec2(owner_of(handle).pixels()) / glm::vec2(std::max(size.x, 1), std::max(size.y, 1));
        owner_of(handle).events_.emplace_back(ui::PointerMoved{glm::vec2(x, y) * pixels_a_point});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int /*mods*/) {
        if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
        owner_of(handle).events_.emplace_back(
            ui::ButtonChanged{static_cast<ui::Button>(button), action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double /*across*/, double notches) {
        owner_of(handle).events_.emplace_back(ui::WheelTurned{static_cast<float>(notches)});
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int code, int /*scancode*/, int action, int /*mods*/) {
        const std::optional<ui::Key> key = translate(code);
        if (key && (action != GLFW_REPEAT || repeats(*key)))
            owner_of(handle).events_.emplace_back(
                ui::KeyChanged{*key, action != GLFW_RELEASE, action == GLFW_REPEAT});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned letter) {
        owner_of(handle).events_.emplace_back(ui::Typed{letter});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) { owner_of(handle).exposed_ = true; });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { owner_of(handle).exposed_ = true; });
    glfwSetFramebufferSizeCallback(handle_,
                                   [](GLFWwindow* handle, int, int) { owner_of(handle).exposed_ = true; });
}

void Window::suit_monitor() {
    glm::ivec2 size;
    glfwGetWindowSize(handle_, &size.x, &size.y);
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    // Where a window is not measured in pixels, the system has enlarged it already.
    if (monitor == nullptr || size != pixels()) return;
    glm::ivec2 corner;
    glm::ivec2 room;
    glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
    const glm::vec2 most = 0.9F * glm::vec2(room) / glm::vec2(size);
    const float growth = std::min({content_scale(), most.x, most.y});
    if (growth <= 1) return;
    size = glm::vec2(size) * growth;
    glfwSetWindowSize(handle_, size.x, size.y);
    corner += (room - size) / 2;
    glfwSetWindowPos(handle_, corner.x, corner.y);
}

void Window::set_icon(render::Image icon) {
    const GLFWimage image{icon.width, icon.height, icon.pixels.data()};
    glfwSetWindowIcon(handle_, 1, &image);
}

void Window::wait_for_frames(bool wait) {
    if (std::exchange(waits_for_frames_, wait) != wait) glfwSwapInterval(wait ? 1 : 0);
}

void Window::set_full_screen(bool on) {
    if (on == (glfwGetWindowMonitor(handle_) != nullptr)) return;
    if (!on) {
        glfwSetWindowMonitor(handle_, nullptr, windowed_position_.x, windowed_position_.y, windowed_size_.x,
                             windowed_size_.y, GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(handle_, &windowed_position_.x, &windowed_position_.y);
    glfwGetWindowSize(handle_, &windowed_size_.x, &windowed_size_.y);
    GLFWmonitor* monitor = monitor_at(windowed_position_ + windowed_size_ / 2);
    if (const GLFWvidmode* mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor))
        glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

float Window::content_scale() const {
    float scale = 0;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale > 0 ? scale : 1;
}

bool Window::poll(double seconds, const std::function<void(const ui::InputEvent&)>& deliver) {
    if (seconds > 0) {
        glfwWaitEventsTimeout(seconds);
    } else {
        glfwPollEvents();
    }
    const bool happened = std::exchange(exposed_, false) || !events_.empty();
    for (const ui::InputEvent& event : std::exchange(events_, {})) deliver(event);
    return happened;
}

void Window::swap() {
    glfwSwapBuffers(handle_);
}

bool Window::take_close_request() {
    const bool requested = glfwWindowShouldClose(handle_) == GLFW_TRUE;
    glfwSetWindowShouldClose(handle_, GLFW_FALSE);
    if (requested && minimised()) glfwRestoreWindow(handle_);
    return requested;
}

bool Window::minimised() const {
    return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE || pixels().x == 0 || pixels().y == 0;
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size;
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return size;
}

}  // namespace parlor::app
