#include "app/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <utility>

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

std::optional<ui::Key> translate(int key) {
    using ui::Key;
    switch (key) {
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return Key::enter;
        case GLFW_KEY_ESCAPE: return Key::escape;
        case GLFW_KEY_SPACE: return Key::space;
        case GLFW_KEY_BACKSPACE: return Key::backspace;
        case GLFW_KEY_DELETE: return Key::erase;
        case GLFW_KEY_LEFT: return Key::left;
        case GLFW_KEY_RIGHT: return Key::right;
        case GLFW_KEY_HOME: return Key::home;
        case GLFW_KEY_END: return Key::end;
        case GLFW_KEY_LEFT_SHIFT:
        case GLFW_KEY_RIGHT_SHIFT: return Key::shift;
        case GLFW_KEY_LEFT_CONTROL:
        case GLFW_KEY_RIGHT_CONTROL: return Key::control;
        case GLFW_KEY_A: return Key::a;
        case GLFW_KEY_C: return Key::c;
        case GLFW_KEY_H: return Key::h;
        case GLFW_KEY_P: return Key::p;
        case GLFW_KEY_V: return Key::v;
        case GLFW_KEY_X: return Key::x;
        case GLFW_KEY_Z: return Key::z;
        default: return std::nullopt;
    }
}

}  // namespace

Window::Window(glm::ivec2 size) {
    if (glfwInit() == GLFW_FALSE) fail("cannot open a window, because there is no display");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    // The scene has its own depth buffer.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "parlor");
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
        if (key && action != GLFW_REPEAT)
            owner_of(handle).events_.emplace_back(ui::KeyChanged{*key, action == GLFW_PRESS});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned letter) {
        owner_of(handle).events_.emplace_back(ui::Typed{letter});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) { owner_of(handle).exposed_ = true; });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { owner_of(handle).exposed_ = true; });
    glfwSetFramebufferSizeCallback(handle_,
                                   [](GLFWwindow* handle, int, int) { owner_of(handle).exposed_ = true; });
}

void Window::set_icon(render::Image icon) {
    const GLFWimage image{icon.width, icon.height, icon.pixels.data()};
    glfwSetWindowIcon(handle_, 1, &image);
}

void Window::wait_for_frames(bool wait) {
    if (std::exchange(waits_for_frames_, wait) != wait) glfwSwapInterval(wait ? 1 : 0);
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
