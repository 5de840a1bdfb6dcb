#pragma once

#include <set>

#include "app/shell.hpp"

namespace parlor::app {

/// To compare with, so that a failure prints the faults.
inline const std::vector<std::string> no_faults;

/// Uses the real program as a person would, through its input queue, with a fake clock and no OpenGL.
class Driver {
public:
    /// On the main menu, or in this game.
    explicit Driver(std::unique_ptr<Session> session = nullptr, ShellOptions options = {.seed = 1},
                    audio::Output output = audio::Output::none);

    const render::Frame& frame(float seconds = 0.05F);
    /// Runs frames until nothing moves.
    void settle();
    /// Like `settle`, but it sleeps between frames, so as to leave the processor to work on the pool.
    void await_threads();
    void resize(glm::ivec2 pixels);
    /// Without waiting for anything to come to rest.
    void set_pixels(glm::ivec2 pixels) { pixels_ = pixels; }

    /// Null if there is no such widget. The pointer lasts until the next frame.
    const ui::Widget* find(std::string_view id);
    bool can_click(std::string_view id);
    /// The reason that a widget on screen gives for being disabled.
    std::string refusal(std::string_view id);
    /// Whether any text on screen has `part` in it.
    bool shows(std::string_view part);

    /// Whether the last turns' entries have `part` in them. It opens the log, reads it and closes it.
    bool log_tells(std::string_view part);

    /// From now on widgets and targets are reached with Tab and the arrows and pressed with Enter, and any
    /// use of the mouse throws.
    void put_mouse_away() { has_mouse_ = false; }
    bool has_mouse() const { return has_mouse_; }
    /// Moves the keyboard's focus to a widget that is enabled, or to a target.
    void focus_on(std::string_view id);

    /// Scrolls to the widget and clicks it. It must be there and enabled.
    void click(std::string_view id);
    /// Clicks each in turn, letting the table settle after each.
    void play(std::initializer_list<std::string_view> ids);
    void point_at(glm::vec2 pixel);
    /// A click that is meant: at the place of the last one, it waits so as not to be a double click.
    void click_pixel(glm::vec2 pixel);
    /// Where a place that the board offers is, in pixels.
    glm::vec2 target(std::string_view id);
    void click_target(std::string_view id);
    void turn_wheel(float notches) { send({ui::WheelTurned{notches}}); }
    void double_click(std::string_view id);
    void drag(ui::Button button, glm::vec2 from, glm::vec2 to);
    void press(ui::Key key);
    void press_with(ui::Key modifier, ui::Key key);
    /// Queues the events all at once, and runs frames, in which no time passes, until they are answered.
    void send(std::initializer_list<ui::InputEvent> events);
    /// Replaces a field's text.
    void type(std::string_view id, std::u32string_view text);

    /// Widgets, panels and texts that overlap, are cut off or leave the window. Only a name may be shortened.
    std::vector<std::string> layout_faults();
    /// Has that and the next take this text for a name.
    void expect_name(std::string name) { names_.insert(std::move(name)); }
    /// In the pseudo-language, whose letters all have accents: the texts that still have an English word.
    std::vector<std::string> untranslated_texts();

    const Session& session() const { return session_elsewhere ? session_elsewhere() : *shell.session(); }

    render::Assets assets;
    audio::Mixer mixer;
    Shell shell;
    std::function<const Session&()> session_elsewhere;  ///< Gives the host's game, at an online table.

private:
    void tab_to(std::string_view id);
    void steer_to(std::string_view target_id);
    void press_and_release(glm::vec2 pixel);
    glm::vec2 reveal(std::string_view id);

    glm::ivec2 pixels_{1280, 720};
    glm::vec2 last_click_{};
    bool has_mouse_ = true;
    std::set<std::string, std::less<>> names_;  ///< Of every player seen so far.
};

/// A driver that can look inside its game.
template <class Game, class Content>
struct DriverOf : Driver {
    using Driver::Driver;

    const Match<Game>& match() const { return SessionOf<Game, Content>::of(session()).match(); }
    const typename Game::State& state() const { return match().state(); }
};

/// Four of the most bytes that a name may have, in wide letters and in each script, with spaces and without.
std::vector<SeatSetup> with_longest_names(std::vector<SeatSetup> seats);

/// Makes games of one kind.
struct Deals {
    std::string_view game;
    std::string_view assignment;  ///< As given to --set, with spaces between several.
    bool longest_names = false;

    /// From a protocol position, after `steps`: a JSON list of actions and chance outcomes.
    std::unique_ptr<Session> staged(std::string_view seats, std::string_view position,
                                    std::string_view steps = "[]",
                                    std::string_view preset = "standard") const;
    /// A new game.
    std::unique_ptr<Session> seeded(std::string_view seats, std::uint64_t seed,
                                    std::string_view preset = "standard") const;
};

}  // namespace parlor::app
