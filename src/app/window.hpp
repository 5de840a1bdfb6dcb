#pragma once

#include <functional>
#include <optional>

#include "render/renderer.hpp"
#include "ui/input.hpp"

struct GLFWwindow;

namespace parlor::app {

/// The GLFW window and its OpenGL 3.3 context. Failing to get either is an Error that says why.
class Window {
public:
    explicit Window(glm::ivec2 size);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    static render::Renderer::Loader loader();

    /// Enlarges the window by the monitor's scale, as far as the desktop has room.
    void suit_monitor();
    void set_icon(render::Image icon);
    void wait_for_frames(bool wait);
    /// On the monitor that the window is on, in that monitor's own mode.
    void set_full_screen(bool on);
    /// How much the monitor's owner wants interfaces enlarged; 1 is not at all.
    float content_scale() const;

    /// Hands over the input that has come, first waiting up to `seconds` for some. Returns whether anything
    /// happened that calls for a new frame.
    bool poll(double seconds, const std::function<void(const ui::InputEvent&)>& deliver);
    void swap();

    /// True once for each press of the window's close button.
    bool take_close_request();
    bool minimised() const;
    glm::ivec2 pixels() const;

private:
    static Window& owner_of(GLFWwindow* handle);
    void listen();

    GLFWwindow* handle_ = nullptr;
    std::vector<ui::InputEvent> events_;
    bool exposed_ = true;
    std::optional<bool> waits_for_frames_;
    glm::ivec2 windowed_position_{};
    glm::ivec2 windowed_size_{};
};

}  // namespace parlor::app
