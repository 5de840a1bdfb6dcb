// The Kit's insides, which are Dear ImGui.
#pragma once

#include <array>
#include <bitset>
#include <cmath>
#include <deque>
#include <map>

#include "ui/focus.hpp"
#include "ui/imgui_version.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/kit.hpp"
#include "ui/number_edit.hpp"
#include "ui/paint.hpp"
#include "ui/stops.hpp"
#include "ui/surface.hpp"
#include "ui/text.hpp"

namespace parlor::ui {

inline constexpr float double_click_seconds = 0.45F;
inline constexpr std::size_t font_count = static_cast<std::size_t>(Font::display) + 1;
using Fonts = std::array<ImFont*, font_count>;

/// Bakes every font at its real pixel size into the current context's atlas, and returns the atlas's picture.
render::Image bake_fonts(float scale, Fonts& fonts);

class KeySet {
public:
    bool has(Key key) const { return bits_[static_cast<std::size_t>(key)]; }
    bool empty() const { return bits_.none(); }
    void set(Key key, bool in) { bits_[static_cast<std::size_t>(key)] = in; }
    bool take(Key key) {
        const bool had = has(key);
        set(key, false);
        return had;
    }

private:
    std::bitset<static_cast<std::size_t>(Key::count)> bits_;
};

struct Kit {
    Kit(render::Assets& store, const Catalog& language) : assets(store), catalog(language) {}

    struct Glide {
        float value = 0;
        int last_frame = 0;
    };

    struct Queued {
        InputEvent event;
        double time;
    };

    struct Click {
        std::string id;
        glm::vec2 pixel{};
        double time = -double_click_seconds;
    };

    struct Focus {
        Stop on;                    ///< As it was last drawn. Without an id, nothing has the focus.
        std::optional<Rect> lost;   ///< Where it was, if what had it has gone.
        std::vector<Stop> beneath;  ///< What had it under each modal.
        std::string preferred;
        std::optional<glm::vec2> last_on_board;
        float across = 0.5F;       ///< Where the pointer is on it, from left to right.
        bool in_use = false;       ///< Keys have moved it since the last click.
        bool points = false;       ///< And the mouse has been still since.
        bool must_reveal = false;  ///< Its list has yet to scroll to it.
        bool had_targets = false;
    };

    struct Scroll {
        float offset = 0;  ///< From the list's own start: its top, or the bottom of a log.
        float content_height = 0;
    };

    /// A text field that is about to take the keyboard. Events wait for it.
    struct Edit {
        std::string id;
        int frames = 0;
    };

    render::Assets& assets;
    const Catalog& catalog;
    ImGuiContext* context = ImGui::CreateContext();
    render::TextureId glyphs{};
    Fonts fonts{};
    float scale = 0;
    ScaleRange wanted_scale;
    bool reduced_motion = false;
    float seconds = 0;
    double clock = 0;
    int frame = 0;

    Clipboard clipboard;
    std::deque<Queued> events;
    double event_time = 0;  ///< When the last one that was used came in.
    double guarded_until = 0;
    KeySet pressed;
    KeySet held;
    bool key_went_down = false;
    TablePointer table;
    bool press_began_on_table = false;
    std::string typing;  ///< The text field that had the keyboard in the last frame.
    std::string edited;  ///< And in this one.
    std::optional<Edit> coming_edit;
    Click last_click;
    bool press_is_second_of_two = false;
    Focus focus;

    int layer = 0;      ///< How many modals have begun in this frame.
    int top_layer = 0;  ///< And in the last, which says who gets the input.
    Drawn drawn;
    std::vector<Stop> stops;
    std::vector<Stop> last_stops;
    std::string list;  ///< The scrolling list that is being drawn.
    Message tip;
    bool floating = false;
    bool clicked = false;
    bool gliding = false;
    std::map<std::string, Glide, std::less<>> glides;
    std::map<std::string, Scroll, std::less<>> scrolls;
    NumberEdits number_edits;

    bool live() const { return layer == top_layer; }
    ImFont& font(Font which) const { return *fonts.at(static_cast<std::size_t>(which)); }
    ImVec2 pixel(float x, float y) const { return {std::round(x * scale), std::round(y * scale)}; }
    ImVec2 top_left(const Rect& rect) const { return pixel(rect.x, rect.y); }
    ImVec2 bottom_right(const Rect& rect) const { return pixel(rect.right(), rect.bottom()); }

    bool has_focus() const { return !focus.on.id.empty(); }
    bool keys_point() const { return has_focus() && focus.points; }
    bool on_field() const { return has_focus() && focus.on.kind == Stop::Kind::field; }
    /// The part of the screen that drawing is clipped to.
    Rect clip() const;

    // input.cpp
    void feed_input();
    bool must_wait(const InputEvent& event, bool screen_may_change);
    bool answers_question(Key key) const;
    void feed_key(const KeyChanged& change);
    void read_table_pointer();
    void steer_by_keys();

    // focus.cpp
    void add_stop(std::string_view id, Stop::Kind kind, Rect rect);
    void move_focus();
    void follow_focus_keys(const Stop* from);
    const Stop* first_stop() const;
    const Stop* board_stop() const;
    void focus_on(const Stop* stop);
    void drop_focus();

    // paint.cpp
    void add_label(std::string_view text, bool shortened, Rect rect);

    // interact.cpp
    void add_widget(std::string_view id, Rect rect, std::string_view text, std::string_view refusal);
    float scroll_by_keys(std::string_view id, Rect rect, float overflow);
};

inline ImU32 packed(Color color) {
    const auto alpha = static_cast<ImU32>(std::lround(255 * color.opacity));
    return IM_COL32((color.rgb >> 16U) & 0xFFU, (color.rgb >> 8U) & 0xFFU, color.rgb & 0xFFU, alpha);
}

}  // namespace parlor::ui
