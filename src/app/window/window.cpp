#include "app/window/window.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <glm/common.hpp>

#include <algorithm>
#include <mutex>
#include <span>
#include <utility>

#include "core/system.hpp"
#include "parlor/core/error.hpp"

namespace parlor::app {
namespace {

/// GLFW must not be stopped while another thread wakes it.
struct Wakeable {
    std::mutex mutex;
    bool is_open = false;
};

Wakeable& wakeable() {
    // It is never destroyed, since a connection's thread may outlive `main`.
    static Wakeable& only = *new Wakeable;
    return only;
}

void set_wakeable(bool open) {
    const std::scoped_lock lock(wakeable().mutex);
    wakeable().is_open = open;
}

/// Stops GLFW, and returns its own account of what went wrong.
Message abandon_glfw() {
    const char* cause = nullptr;
    glfwGetError(&cause);
    Message message = cause != nullptr ? verbatim(cause) : msg("no reason given");
    glfwTerminate();
    return message;
}

std::optional<ui::Button> button_of(int glfw_button) {
    switch (glfw_button) {
        case GLFW_MOUSE_BUTTON_LEFT: return ui::Button::left;
        case GLFW_MOUSE_BUTTON_RIGHT: return ui::Button::right;
        case GLFW_MOUSE_BUTTON_MIDDLE: return ui::Button::middle;
        default: return std::nullopt;
    }
}

bool on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    // Before 3.4, a GLFW library is built for one platform, which its version names.
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

struct Monitors {
    std::vector<GLFWmonitor*> handles;  ///< The primary one is first.
    std::vector<Area> areas;
    int highest_hertz = 0;
};

Monitors connected_monitors() {
    int count = 0;
    GLFWmonitor** handles = glfwGetMonitors(&count);
    Monitors monitors;
    for (GLFWmonitor* handle : std::span(handles, count)) {
        const GLFWvidmode* mode = glfwGetVideoMode(handle);
        if (mode == nullptr) continue;
        Area area{.size = {mode->width, mode->height}};
        glfwGetMonitorPos(handle, &area.corner.x, &area.corner.y);
        monitors.handles.push_back(handle);
        monitors.areas.push_back(area);
        monitors.highest_hertz = std::max(monitors.highest_hertz, mode->refreshRate);
    }
    return monitors;
}

/// From 3.4, GLFW tries Wayland first, whose library prints an error on a desktop that has only X11.
bool start_glfw() {
    const MutedStderr muted;
    return glfwInit() == GLFW_TRUE;
}

}  // namespace

Window::Window(glm::ivec2 size) {
    if (!start_glfw()) {
        throw Error("graphics", msg("cannot open a window, because there is no display ({cause})",
                                    {{"cause", abandon_glfw()}}));
    }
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
    if (handle_ == nullptr) {
        throw Error("graphics", msg("OpenGL 3.3 is needed, and this display does not offer it ({cause})",
                                    {{"cause", abandon_glfw()}}));
    }
    glfwMakeContextCurrent(handle_);
    glfwSetWindowUserPointer(handle_, this);
    glfwSetInputMode(handle_, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
    measure();
    listen();
    set_wakeable(true);
}

Window::~Window() {
    set_wakeable(false);
    glfwTerminate();
}

render::Renderer::Loader Window::loader() {
    return glfwGetProcAddress;
}

ui::Clipboard Window::clipboard() {
    return {.read = [] { return glfwGetClipboardString(nullptr); },
            .write = [](const char* text) { glfwSetClipboardString(nullptr, text); }};
}

Display Window::display() {
    if (!on_wayland()) return {};
    return {.swap_can_hang = true, .refresh_hertz = connected_monitors().highest_hertz};
}

void Window::wake() {
    const std::scoped_lock lock(wakeable().mutex);
    if (wakeable().is_open) glfwPostEmptyEvent();
}

void Window::ask_for_attention() {
    if (!has(GLFW_FOCUSED)) glfwRequestWindowAttention(handle_);
}

Window& Window::owner_of(GLFWwindow* handle) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(handle));
}

void Window::listen() {
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        Window& window = owner_of(handle);
        const glm::vec2 pixels_a_point = glm::vec2(window.pixels_) / glm::vec2(glm::max(window.size_, 1));
        window.note_pointer({glm::vec2(x, y) * pixels_a_point});
    });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int /*mods*/) {
        if (const std::optional<ui::Button> known = button_of(button))
            owner_of(handle).note_mouse_use(ui::ButtonChanged{*known, action == GLFW_PRESS});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double /*across*/, double notches) {
        owner_of(handle).note_mouse_use(ui::WheelTurned{static_cast<float>(notches)});
    });
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int code, int /*scancode*/, int action, int mods) {
        Window& window = owner_of(handle);
        const char* name = code == GLFW_KEY_UNKNOWN ? nullptr : glfwGetKeyName(code, 0);
        if (const auto change = window.key_map_.translate({code, action, mods, name != nullptr ? name : ""}))
            window.events_.emplace_back(*change);
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned letter) {
        Window& window = owner_of(handle);
        if (window.key_map_.takes_letters()) window.events_.emplace_back(ui::Typed{letter});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) { owner_of(handle).exposed_ = true; });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { owner_of(handle).exposed_ = true; });
    const GLFWwindowsizefun resized = [](GLFWwindow* handle, int, int) { owner_of(handle).measure(); };
    glfwSetWindowSizeCallback(handle_, resized);
    glfwSetFramebufferSizeCallback(handle_, resized);
}

void Window::note_pointer(ui::PointerMoved move) {
    resting_pointer_.reset();
    if (std::exchange(pointer_seen_, true)) {
        events_.emplace_back(move);
    } else {
        resting_pointer_ = move;
    }
}

void Window::note_mouse_use(const ui::InputEvent& use) {
    if (const auto resting = std::exchange(resting_pointer_, std::nullopt)) events_.emplace_back(*resting);
    events_.push_back(use);
}

void Window::measure() {
    glfwGetWindowSize(handle_, &size_.x, &size_.y);
    glfwGetFramebufferSize(handle_, &pixels_.x, &pixels_.y);
    exposed_ = true;
}

void Window::suit_monitor() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    // Where a window is not measured in pixels, the system has enlarged it already.
    if (monitor == nullptr || size_ != pixels_) return;
    glm::ivec2 corner;
    glm::ivec2 room;
    glfwGetMonitorWorkarea(monitor, &corner.x, &corner.y, &room.x, &room.y);
    const glm::vec2 most = 0.9F * glm::vec2(room) / glm::vec2(size_);
    const float growth = std::min({content_scale(), most.x, most.y});
    if (growth <= 1) return;
    const glm::ivec2 size = glm::vec2(size_) * growth;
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
    if (on) {
        // GLFW takes the window off a monitor that is unplugged, and leaves it at that monitor's size.
        if (glfwGetWindowMonitor(handle_) == nullptr) fill_screen();
    } else if (windowed_) {
        if (leave_full_screen(*windowed_)) windowed_.reset();
    }
}

void Window::fill_screen() {
    const bool position_known = !on_wayland();
    Area area{.size = size_};
    if (position_known) glfwGetWindowPos(handle_, &area.corner.x, &area.corner.y);
    if (!windowed_) windowed_ = {area, has(GLFW_MAXIMIZED)};

    const Monitors monitors = connected_monitors();
    if (const std::optional<std::size_t> chosen = monitor_of(area, position_known, monitors.areas)) {
        const glm::ivec2 size = monitors.areas[*chosen].size;
        GLFWmonitor* monitor = monitors.handles[*chosen];
        glfwSetWindowMonitor(handle_, monitor, 0, 0, size.x, size.y, glfwGetVideoMode(monitor)->refreshRate);
    } else if (!position_known && has(GLFW_DECORATED)) {
        if (!unmaximise()) return;
        // GLFW has no full screen without a monitor named, but the desktop maximises a window where it is.
        glfwSetWindowAttrib(handle_, GLFW_DECORATED, GLFW_FALSE);
        glfwMaximizeWindow(handle_);
    }
}

bool Window::leave_full_screen(const Windowed& before) {
    const bool only_maximised = on_wayland() && glfwGetWindowMonitor(handle_) == nullptr;
    if (only_maximised && !unmaximise()) return false;
    const Area area =
        on_wayland() ? before.area : brought_into_sight(before.area, connected_monitors().areas);
    glfwSetWindowMonitor(handle_, nullptr, area.corner.x, area.corner.y, area.size.x, area.size.y,
                         GLFW_DONT_CARE);
    if (!has(GLFW_DECORATED)) glfwSetWindowAttrib(handle_, GLFW_DECORATED, GLFW_TRUE);
    if (only_maximised && before.maximised) glfwMaximizeWindow(handle_);
    return true;
}

/// False until the desktop has answered. Wayland disconnects a window that changes its size or its frame
/// while it is maximised.
bool Window::unmaximise() {
    if (!has(GLFW_MAXIMIZED)) return true;
    glfwRestoreWindow(handle_);
    return false;
}

bool Window::has(int attribute) const {
    return glfwGetWindowAttrib(handle_, attribute) == GLFW_TRUE;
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
    return has(GLFW_ICONIFIED) || pixels_.x == 0 || pixels_.y == 0;
}

}  // namespace parlor::app
