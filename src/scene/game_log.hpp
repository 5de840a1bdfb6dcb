#pragma once

#include <fmt/core.h>

#include <deque>

#include "scene/seat_card.hpp"
#include "text/log_line.hpp"

namespace parlor::scene {

/// What a game's sentences are built on.
struct Voice {
    const Setup& setup;

    /// The seat's name, then the rest.
    template <class... Values>
    LogLine say(Seat seat, fmt::format_string<Values...> rest, Values&&... values) const {
        return {seat, setup[seat].name + " " + fmt::format(rest, std::forward<Values>(values)...)};
    }
};

/// The story of the game so far: a scrolling panel, a caption over the board, and the bots' reasons in
/// bubbles.
class GameLog {
public:
    void add(LogLine line);
    /// Replaces the last line with one that says more. Its reason stands, unless this gives another.
    void amend(LogLine line);
    bool ends_with(const Message& text) const {
        return !entries_.empty() && entries_.back().line.text == text;
    }
    /// Adds a heading, if that round has none yet.
    void begin_round(int round);
    /// Lets the caption and the bubble grow old.
    void advance(float seconds);
    /// Takes away the bubble.
    void hush() { bubble_ = {}; }
    /// Whose secrets may be read on the screen.
    void show_secrets_of(SeatSet seats);

    void draw(ui::Kit& kit, ui::Rect rect, const Setup& setup);
    void draw_caption(ui::Kit& kit, ui::Rect board, const Setup& setup, bool linger) const;
    void draw_bubble(ui::Kit& kit, const SeatColumn& seats, const Setup& setup);

private:
    struct Entry {
        LogLine line;
        float height = 0;  ///< At `measured_scale_`; 0 until measured.
    };
    struct Bubble {
        Seat seat = Seat::none;
        Message text;
        float seconds_left = 0;
        int lines_since = 0;
    };

    void jump_to_end();
    const Message& words_of(const LogLine& line) const;
    float height_of(const ui::Kit& kit, const LogLine& line, float width) const;
    void draw_line(ui::Kit& kit, ui::Rect row, const LogLine& line, const Setup& setup) const;

    std::deque<Entry> entries_;
    bool scrolled_back_ = false;
    bool must_jump_ = true;  ///< To the end, when it is next drawn.
    float measured_scale_ = 0;
    int round_ = 0;
    SeatSet sight_;
    LogLine caption_;
    float caption_age_ = 0;
    Bubble bubble_;
    bool time_passes_ = false;
};

}  // namespace parlor::scene
