#pragma once

#include <functional>
#include <optional>

#include "app/pacing.hpp"
#include "app/window/key_map.hpp"
#include "app/window/monitors.hpp"
#include "render/renderer.hpp"
#include "ui/input_event.hpp"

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
    /// For use while there is a Window.
    static ui::Clipboard clipboard();
    static Display display();
    /// Ends a wait in `poll`. Any thread may call it, also while there is no Window.
    static void wake();

    /// Enlarges the window by the monitor's scale, as far as the desktop has room.
    void suit_monitor();
    void set_icon(render::Image icon);
    void wait_for_frames(bool wait);
    /// On the monitor that the window is on, in that monitor's own mode. Call it often: when that monitor
    /// is unplugged, the next call fills another.
    void set_full_screen(bool on);
    /// How much the monitor's owner wants interfaces enlarged; 1 is not at all.
    float content_scale() const;

    /// Hands over the input that has come, first waiting up to `seconds` for some. Returns whether anything
    /// happened that calls for a new frame.
    bool poll(double seconds, const std::function<void(const ui::InputEvent&)>& deliver);
    void swap();
    /// Has the desktop point the window out, unless it has the focus.
    void ask_for_attention();

    /// True once for each press of the window's close button.
    bool take_close_request();
    bool minimised() const;
    glm::ivec2 pixels() const { return pixels_; }

private:
    /// What a full screen goes back to.
    struct Windowed {
        Area area;
        bool maximised = false;
    };

    static Window& owner_of(GLFWwindow* handle);
    void listen();
    void note_pointer(ui::PointerMoved move);
    void note_mouse_use(const ui::InputEvent& use);
    void measure();
    void fill_screen();
    /// False if it must be called again, once the desktop has answered.
    bool leave_full_screen(const Windowed& before);
    bool unmaximise();
    bool has(int attribute) const;

    GLFWwindow* handle_ = nullptr;
    std::vector<ui::InputEvent> events_;
    bool pointer_seen_ = false;
    /// Where the window opened under the pointer. It is held back until the mouse is used, so that no tooltip
    /// appears unasked.
    std::optional<ui::PointerMoved> resting_pointer_;
    bool exposed_ = true;
    std::optional<bool> waits_for_frames_;
    KeyMap key_map_;
    // On X11 each question about a size is a round trip to the server, so they are asked only after a change.
    glm::ivec2 size_{};  ///< In the desktop's units.
    glm::ivec2 pixels_{};
    std::optional<Windowed> windowed_;  ///< Set while it fills the screen.
};

}  // namespace parlor::app
