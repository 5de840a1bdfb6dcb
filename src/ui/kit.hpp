// The immediate-mode surface that all screens draw on. It works in interface units, of which the window
// always has `least_screen`. Text is only ever text: nothing in it is read as a format or an id.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "render/assets.hpp"
#include "ui/input.hpp"
#include "ui/rect.hpp"
#include "ui/style.hpp"

namespace parlor::ui {

/// Every screen fits this, some in a tighter form than they take from `ample_screen` up.
inline constexpr glm::vec2 least_screen{960, 540};
inline constexpr glm::vec2 ample_screen{1280, 720};

/// In pixels a unit. Between the two, the window's size decides.
struct ScaleRange {
    float least = 1;
    float most = 4;  ///< Beyond this the fonts would outgrow a texture.

    bool operator==(const ScaleRange&) const = default;
};

/// Something that could be clicked in the last frame, as a test or a screen reader would want to know it.
struct Widget {
    std::string id;
    Rect rect;
    std::string text;
    std::string refusal;  ///< Why it is disabled; empty if it is not.
    Rect visible;         ///< The part of the window that it is clipped to.

    bool enabled() const { return refusal.empty(); }
};

/// A place on the board that a click would choose in the last frame.
struct Target {
    std::string id;
    glm::vec2 pixel;
};

struct Label {
    std::string text;
    bool shortened = false;
    Rect rect;  ///< What its lines take up.
    Rect visible;
    int layer = 0;  ///< How many modals began before it.
    bool floating = false;
};

struct Panel {
    Rect rect;
    int layer = 0;
};

struct Touch {
    bool clicked = false;
    bool hovered = false;
    bool held = false;
    float warmth = 0;      ///< Eases to 1 while hovered.
    bool focused = false;  ///< It has the keyboard's focus, so a click or a hold is by Enter.
};

/// What the pointer did in this frame on the table itself, away from every panel. Keys can stand in
/// for all of it.
struct TablePointer {
    bool present = false;
    glm::vec2 pixel{};
    glm::vec2 left_drag{};  ///< In interface units.
    glm::vec2 right_drag{};
    float wheel = 0;
    bool clicked = false;  ///< Never by the second half of a double click.
    bool right_clicked = false;
    bool dragging = false;
};

class Kit {
public:
    explicit Kit(render::Assets& assets);
    ~Kit();

    // kit.cpp: frames.

    void begin_frame(glm::ivec2 pixels, float seconds);
    void end_frame(render::Overlay& overlay);
    /// Whether more frames are needed to use up input or finish a transition.
    bool busy() const;
    /// Asks for another frame, for something that moves while the game waits.
    void keep_drawing();

    /// It takes effect in the next frame, up to `largest_scale`.
    void set_scale(ScaleRange scale);
    /// The most at which the screens still fit the window.
    float largest_scale() const;
    void set_reduced_motion(bool on);
    bool reduced_motion() const;

    Rect screen() const;
    float pixels_per_unit() const;
    /// A value that glides to its target, covering most of the way in `seconds`.
    float eased(std::string_view id, float target, float seconds);

    const std::vector<Widget>& widgets() const;
    const std::vector<Target>& targets() const;
    const std::vector<Label>& labels() const;
    const std::vector<Panel>& panels() const;
    /// Whether any enabled widget was clicked in this frame.
    bool anything_clicked() const;

    // input.cpp: the queue of events.

    /// Events are used up a press or a release a frame, so that none is lost however slow frames are.
    void queue(const InputEvent& event);
    bool has_input() const;
    /// Until this is called, text fields copy and paste only among themselves.
    void set_clipboard(Clipboard clipboard);
    /// Real time that the frames leave out, which still counts between one press and the next.
    void let_time_pass(float seconds);
    /// Call this as an animation gives way to a question. Space and Enter do not answer it if they were
    /// pressed before anyone could have seen it.
    void guard_question();

    /// While keys move the focus, it lies on what has the focus.
    glm::vec2 pointer() const;
    const TablePointer& table_pointer() const;
    /// True once for each press, unless a text field or a dialog above has the keyboard. While anything has
    /// the focus, Enter and the arrows are its own; taking Space ends that.
    bool take_key(Key key);

    // focus.cpp: the keyboard's focus, which Tab and the arrows move.

    /// The id of what has it. Empty until a key asks for it, and after a click.
    const std::string& focus() const;
    /// Where it starts, if it starts in this frame. The first call counts.
    void prefer_focus(std::string_view id);
    /// -1 for Left and 1 for Right, which then do not move the focus away. For the widget that has it.
    int take_sideways();
    /// Has Left and Right move the pointer across the widget that has the focus, in this many steps.
    void scrub(int steps);

    // paint.cpp: drawing.

    /// A panel also keeps the pointer from the table under it.
    void panel(Rect rect, Color fill = color::panel);
    void fill(Rect rect, Color color, float radius = 0);
    void fill_top(Rect rect, Color color, float radius);
    void fade_right(Rect rect, Color left);
    void outline(Rect rect, Color color, float radius, float thickness = 1);
    /// The points are around the origin, and all in sight of it.
    void shape(glm::vec2 centre, float radius, std::span<const glm::vec2> points, Color color);
    void picture(Rect rect, render::TextureId texture, float opacity = 1);
    /// The picture's colours multiplied by `tint`.
    void tinted_picture(Rect rect, render::TextureId texture, Color tint);
    /// One line, centred from top to bottom, and shortened with an ellipsis if it must be.
    void text(Rect rect, std::string_view text, TextStyle style = {});
    /// Wrapped lines from the top.
    void paragraph(Rect rect, std::string_view text, TextStyle style = {});
    /// The text, or as much of it as fits with an ellipsis.
    std::string fitted(std::string_view text, float width, Font font) const;
    /// Whether the fonts have every letter.
    bool can_draw(std::string_view text) const;
    /// What `draw` draws may cover other things for a while, as a tooltip does.
    void floating(const std::function<void()>& draw);
    float text_width(std::string_view text, Font font) const;
    float paragraph_height(std::string_view text, float width, Font font) const;

    // interact.cpp: what widgets are made of.

    /// Registers a widget. With a `refusal` it cannot be clicked, and says why when hovered.
    Touch touch(std::string_view id, Rect rect, std::string_view text, std::string_view refusal = {});
    /// Registers a place on the board. The scene does its own picking, but for the keys: this returns
    /// whether they point at it.
    bool add_target(Target target);
    /// A place on the board that the keys can visit to have it explained, while there is no target.
    void add_sight(Target sight);
    /// The second half of a double click never lands on another widget that has taken the first one's place.
    /// Call this when the same widgets come to mean something else, such as the next player's move.
    void change_meaning();
    bool hovering(Rect rect) const;
    /// Shown by the pointer, above everything, in this frame.
    void tooltip(std::string_view text);
    /// A tooltip for something that is no widget. The arrows can visit it. Returns whether it is shown.
    bool explain(Rect rect, std::string_view text);
    /// Returns whether the text changed.
    bool text_field(std::string_view id, Rect rect, std::string& text, std::size_t most_bytes,
                    Align align = Align::left);
    /// Call this before a text field that should take the keyboard as it appears.
    void edit_at_once(std::string_view id);
    /// True if Enter ends an edit in this frame, and false if Escape does.
    std::optional<bool> edit_ended() const;

    /// Dims everything drawn so far and takes its input, for the rest of the frame.
    void begin_modal(float dimming = 0.55F);
    /// Calls `draw` with the content's rectangle, shifted and clipped. `from_bottom` suits a log.
    void scroll(std::string_view id, Rect rect, float content_height, bool from_bottom,
                const std::function<void(Rect)>& draw);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace parlor::ui
