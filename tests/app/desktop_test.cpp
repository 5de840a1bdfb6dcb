// The real window on a virtual X display, with other programs as its keyboard, mouse and clipboard.
#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <cstdlib>
#include <fstream>
#include <future>

#include "app/window/window.hpp"
#include "core/files.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "text/language.hpp"
#include "ui/interact.hpp"
#include "ui/surface.hpp"

using namespace parlor;
using namespace parlor::app;
using ui::Key;

namespace {

using Events = std::vector<ui::InputEvent>;
using Keys = std::vector<Key>;

constexpr glm::ivec2 window_size{400, 300};
constexpr glm::ivec2 screen_size{1280, 720};
constexpr int most_polls = 600;

// X11's numbers for places on the keyboard, named as on a US one.
constexpr int place_w = 25;
constexpr int place_a = 38;
constexpr int place_semicolon = 47;
constexpr int place_z = 52;
constexpr int place_n = 57;
constexpr int place_m = 58;
constexpr int place_slash = 61;
constexpr int num_lock = 77;
constexpr int keypad_4 = 83;
constexpr int keypad_2 = 88;

int shell_out(const std::string& command) {
    // NOLINTNEXTLINE(bugprone-command-processor): the commands are the test's own.
    return std::system(command.c_str());
}

void run(const std::string& command) {
    REQUIRE(shell_out(command) == 0);
}

/// Sets the display's layout for as long as it lives.
struct Layout {
    explicit Layout(std::string_view name) {
        // The server gives the layout to the keyboard that was used last.
        run(fmt::format("xdotool key Shift_L && setxkbmap {}", name));
    }
    ~Layout() { shell_out("setxkbmap us"); }
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;
};

template <class Condition>
void poll_until(Window& window, Events& events, Condition done) {
    for (int count = 0; count < most_polls && !done(); ++count)
        window.poll(0.1, [&](const ui::InputEvent& event) { events.push_back(event); });
    REQUIRE(done());
}

/// What the window makes of these commands of xdotool. A press of F1 marks their end.
Events events_from(Window& window, const std::string& commands) {
    run(fmt::format("xdotool {} key F1", commands));
    Events events;
    poll_until(window, events, [&] {
        const auto* key = events.empty() ? nullptr : std::get_if<ui::KeyChanged>(&events.back());
        return key != nullptr && key->key == Key::f1 && !key->down;
    });
    events.resize(events.size() - 2);
    return events;
}

Keys keys_from(Window& window, std::initializer_list<int> places) {
    std::string commands = "key";
    for (const int place : places) commands += fmt::format(" {}", place);
    Keys keys;
    for (const ui::InputEvent& event : events_from(window, commands)) {
        const auto* key = std::get_if<ui::KeyChanged>(&event);
        if (key != nullptr && key->down && !key->repeat) keys.push_back(key->key);
    }
    return keys;
}

void await_size(Window& window, glm::ivec2 size) {
    Events ignored;
    poll_until(window, ignored, [&] { return window.pixels() == size; });
}

/// Every round trip to the X server begins with one.
long writes_by_this_thread() {
    std::ifstream counts("/proc/thread-self/io");
    std::string name;
    long count = 0;
    while (counts >> name >> count && name != "syscw:") {
    }
    REQUIRE(name == "syscw:");
    return count;
}

/// A text field that has the keyboard.
struct NameField {
    NameField() {
        surface.set_clipboard(Window::clipboard());
        frame();
        feed({ui::PointerMoved{{50, 20}}, ui::ButtonChanged{ui::Button::left, true},
              ui::ButtonChanged{ui::Button::left, false}});
    }

    void frame() {
        surface.begin_frame(screen_size, 0.01F);
        ui::text_field(kit, "name", {0, 0, 300, 40}, text, 40);
        surface.end_frame(overlay);
    }

    void feed(const Events& events) {
        for (const ui::InputEvent& event : events) surface.queue(event);
        while (surface.has_input()) frame();
        frame();
    }

    render::Assets assets;
    Language english;
    ui::Surface surface{assets, english};
    ui::Kit& kit = surface.kit();
    render::Overlay overlay;
    std::string text = "Ann";
};

}  // namespace

TEST_CASE("the keypad moves with Num Lock off, and counts with it on") {
    Window window(window_size);
    CHECK(keys_from(window, {keypad_4, keypad_2}) == Keys{Key::left, Key::down});
    CHECK(keys_from(window, {num_lock, keypad_4, keypad_2, num_lock}) == Keys{Key::four, Key::two});
}

TEST_CASE("keys go by what the layout has on them") {
    SECTION("Dvorak") {
        const Layout layout("us -variant dvorak");
        Window window(window_size);
        CHECK(keys_from(window, {place_z, place_w}).empty());
        CHECK(keys_from(window, {place_slash, place_n}) == Keys{Key::z, Key::b});
    }
    SECTION("AZERTY") {
        const Layout layout("fr");
        Window window(window_size);
        CHECK(keys_from(window, {place_m, place_a}).empty());
        CHECK(keys_from(window, {place_semicolon, place_w}) == Keys{Key::m, Key::z});
    }
    SECTION("Russian") {
        const Layout layout("ru");
        Window window(window_size);
        CHECK(std::string_view(glfwGetKeyName(GLFW_KEY_Z, 0)) == "я");
        CHECK(keys_from(window, {place_z, place_m, place_semicolon}) == Keys{Key::z, Key::m});
    }
}

TEST_CASE("a flood of mouse events costs no round trips to the server") {
    Window window(window_size);
    events_from(window, "mousemove 5 5");
    constexpr int moves = 1000;
    std::string commands;
    for (int move = 1; move <= moves; ++move) commands += fmt::format("mousemove {} 50 ", 100 + move % 100);

    const long before = writes_by_this_thread();
    const Events events = events_from(window, commands);
    const long writes = writes_by_this_thread() - before;
    REQUIRE(events.size() == moves);
    CHECK(std::get<ui::PointerMoved>(events.back()).to == glm::vec2{100, 50});
    CHECK(writes < moves / 20);

    // The count would have shown them.
    glfwGetWindowSize(glfwGetCurrentContext(), nullptr, nullptr);
    CHECK(writes_by_this_thread() > before + writes);
}

TEST_CASE("a text field pastes from other programs, and copies to them") {
    const ScratchFolder scratch;
    Window window(window_size);
    NameField field;
    write_file(scratch / "in", "Zoë\n");
    // xclip serves the text from the background, until another program takes the clipboard.
    run(
        fmt::format("xclip -selection clipboard '{0}' >/dev/null 2>&1 && for try in $(seq 100); do "
                    "xclip -o -selection clipboard 2>&1 | cmp -s - '{0}' && exit; sleep 0.1; done; exit 1",
                    (scratch / "in").string()));
    field.feed(events_from(window, "key ctrl+v"));
    CHECK(field.text == "Zoë");

    field.feed(events_from(window, "key y ctrl+a ctrl+c"));
    auto pasted =
        std::async(std::launch::async, shell_out,
                   fmt::format("timeout 60 xclip -o -selection clipboard >'{}'", (scratch / "out").string()));
    Events ignored;
    poll_until(window, ignored,
               [&] { return pasted.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    CHECK(read_file(scratch / "out") == "Zoëy");
}

TEST_CASE("a text field takes the letters of other scripts from the keyboard") {
    // These are the places of the first three letters of a US keyboard's home row.
    const auto [layout_name, name] =
        GENERATE(table<std::string, std::string>({{"ara", "شسي"}, {"in", "\u094B\u0947\u094D"}}));
    const Layout layout(layout_name);
    Window window(window_size);
    NameField field;
    field.feed(events_from(window, fmt::format("key {} {} {}", place_a, place_a + 1, place_a + 2)));
    CHECK(field.text == name);
}

TEST_CASE("a full screen goes back to the window's old size, even after its monitor was unplugged") {
    Window window(window_size);
    window.set_full_screen(true);
    await_size(window, screen_size);
    if (GENERATE(false, true)) {
        // This is what GLFW does to a window whose monitor is unplugged.
        GLFWwindow* handle = glfwGetCurrentContext();
        glfwSetWindowMonitor(handle, nullptr, 0, 0, screen_size.x, screen_size.y, 0);
        window.set_full_screen(true);
        CHECK(glfwGetWindowMonitor(handle) != nullptr);
    }
    window.set_full_screen(false);
    await_size(window, window_size);
}
