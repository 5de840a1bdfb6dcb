#pragma once

#include <fmt/core.h>

#include <deque>

#include "scene/seat_card.hpp"

namespace parlor::scene {

struct LogLine {
    enum class Weight : std::uint8_t { routine, notable, heading };

    Seat seat = Seat::none;
    std::string text;
    Weight weight = Weight::routine;
    std::string reason;  ///< A bot's, to follow "because".
    std::string secret;  ///< What the insiders read instead of `text`.
    SeatSet insiders;
};

/// What a game's sentences are built on.
struct Voice {
    const Setup& setup;

    /// The seat's name, then the rest.
    template <class... Values>
    LogLine say(Seat seat, fmt::format_string<Values...> rest, Values&&... values) const {
        return {seat, setup[seat].name + " " + fmt::format(rest, std::forward<Values>(values)...)};
    }
};

inline LogLine notable(LogLine line) {
    line.weight = LogLine::Weight::notable;
    return line;
}

/// The story of the game so far: a scrolling panel, a caption over the board, and the bots' reasons in
/// bubbles.
class GameLog {
public:
    void add(LogLine line);
    /// Replaces the last line with one that says more. Its reason stands, unless this gives another.
    void amend(LogLine line);
    bool ends_with(std::string_view text) const {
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
        std::string text;
        float seconds_left = 0;
        int lines_since = 0;
    };

    void jump_to_end();
    const std::string& words_of(const LogLine& line) const;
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
