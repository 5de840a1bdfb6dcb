// The Kit's state. Dear ImGui fills its shapes and tells which rectangle the mouse has pressed.
#pragma once

#include <bitset>
#include <cmath>
#include <deque>
#include <map>
#include <optional>

#include "render/handle.hpp"
#include "ui/focus.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"
#include "ui/internal/glyph_atlas.hpp"
#include "ui/internal/imgui_version.hpp"
#include "ui/internal/line_editor.hpp"
#include "ui/internal/number_edit.hpp"
#include "ui/internal/stops.hpp"
#include "ui/internal/text_cache.hpp"
#include "ui/kit.hpp"
#include "ui/paint.hpp"
#include "ui/surface.hpp"
#include "ui/text.hpp"

namespace parlor::ui {

inline constexpr float double_click_seconds = 0.45F;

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
    Kit(render::Assets& store, const Catalog& language);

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
        Stop on;                    ///< The stop as it was last drawn. It has no id if nothing has the focus.
        std::optional<Rect> lost;   ///< Where the focus was, if its widget has gone.
        std::vector<Stop> beneath;  ///< What had the focus under each modal.
        std::string preferred;
        std::optional<glm::vec2> last_on_board;
        float across = 0.5F;       ///< Where the pointer is on the stop, from left to right.
        bool in_use = false;       ///< Keys have moved the focus since the last click.
        bool points = false;       ///< The mouse has been still since they did.
        bool must_reveal = false;  ///< The list has yet to scroll to the stop.
        bool had_targets = false;
    };

    struct Scroll {
        float offset = 0;  ///< From the list's own start: its top, or the bottom of a log.
        float content_height = 0;
    };

    /// A text field that is about to take the keyboard. Events wait for it.
    struct ComingEdit {
        std::string id;
        int frames = 0;
    };

    /// The edit in the text field that has the keyboard, or that had it last.
    struct FieldEdit {
        std::string id;
        std::string original;    ///< Escape goes back to this text.
        std::string last_given;  ///< The text that the caller was left with in the last frame.
        LineEditor editor;
        float text_left = 0;  ///< Where the text starts, which is outside the field once it has scrolled.
        bool drag_selects = false;  ///< The press that begins an edit selects all, wherever it is dragged.
    };

    render::Assets& assets;
    const Catalog& catalog;
    render::Handle<ImGuiContext, ImGui::DestroyContext> context{ImGui::CreateContext()};
    GlyphAtlas atlas;
    mutable TextCache texts;
    float scale = 0;
    ScaleRange wanted_scale;
    bool reduced_motion = false;
    float seconds = 0;
    double clock = 0;
    int frame = 0;

    Clipboard clipboard;
    std::string copied;  ///< This stands in for a clipboard until one is set.
    std::deque<Queued> events;
    double event_time = 0;  ///< When the event that was used last came in.
    double guarded_until = 0;
    KeySet pressed;
    KeySet held;
    std::u32string typed;  ///< The letters that came in this frame.
    bool key_went_down = false;
    TablePointer table;
    bool press_began_on_table = false;
    std::string typing;  ///< The text field that had the keyboard in the last frame.
    std::string edited;  ///< The one that has it in this frame.
    std::optional<ComingEdit> coming_edit;
    std::optional<FieldEdit> field_edit;
    Click last_click;
    bool press_is_second_of_two = false;
    Focus focus;

    int layer = 0;      ///< How many modals have begun in this frame.
    int top_layer = 0;  ///< How many began in the last frame. That layer gets the input.
    Drawn drawn;
    std::vector<Stop> stops;
    std::vector<Stop> last_stops;
    std::string list;  ///< The scrolling list that is being drawn.
    Message tip;
    std::optional<glm::vec2> tip_waits_at;  ///< There is no tip until the pointer leaves this place.
    std::optional<Rect> prompt;             ///< No tip covers it.
    bool floating = false;
    bool clicked = false;
    bool gliding = false;
    std::map<std::string, Glide, std::less<>> glides;
    std::map<std::string, Scroll, std::less<>> scrolls;
    NumberEdits number_edits;

    bool live() const { return layer == top_layer; }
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

    // text_field.cpp
    void copy(const std::string& text);
    std::string pasted() const;

    // interact.cpp
    void add_widget(std::string_view id, Rect rect, std::string_view text, std::string_view refusal);
    /// Makes the rectangle Dear ImGui's current item. Returns whether a click on it ended in this frame.
    bool add_button(std::string_view id, Rect rect) const;
    float scroll_by_keys(std::string_view id, Rect rect, float overflow);
};

inline ImU32 packed(Color color) {
    const auto alpha = static_cast<ImU32>(std::lround(255 * color.opacity));
    return IM_COL32((color.rgb >> 16U) & 0xFFU, (color.rgb >> 8U) & 0xFFU, color.rgb & 0xFFU, alpha);
}

}  // namespace parlor::ui
