#pragma once

#include <deque>

#include "scene/seat_card.hpp"
#include "text/journal.hpp"

namespace parlor::scene {

/// The story of the game so far: a scrolling panel, a caption over the board, and the bots' reasons in
/// bubbles.
class GameLog final : public Journal {
public:
    void add(LogLine line) override;
    void amend(LogLine line) override;
    bool ends_with(const Message& text) const override {
        return !entries_.empty() && entries_.back().line.text == text;
    }
    void begin_round(int round) override;

    /// Lets the caption and the bubble grow old.
    void advance(float seconds);
    /// Takes away the bubble.
    void hush() { bubble_ = {}; }
    /// Sets the seats whose secrets may be read on the screen.
    void show_secrets_of(SeatSet seats);

    void draw(ui::Kit& kit, ui::Rect rect, const Seating& seating);
    void draw_caption(ui::Kit& kit, ui::Rect board, const Seating& seating, bool linger) const;
    void draw_bubble(ui::Kit& kit, const SeatColumn& seats, const Seating& seating);

private:
    struct Entry {
        LogLine line;
        float height = 0;  ///< It is measured at `measured_scale_`, and is 0 until then.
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
    void draw_line(ui::Kit& kit, ui::Rect row, const LogLine& line, const Seating& seating) const;

    std::deque<Entry> entries_;
    bool scrolled_back_ = false;
    bool must_jump_ = true;  ///< The list jumps to its end when it is next drawn.
    float measured_scale_ = 0;
    int round_ = 0;
    SeatSet seats_in_sight_;
    LogLine caption_;
    float caption_age_ = 0;
    Bubble bubble_;
    bool time_passes_ = false;
};

}  // namespace parlor::scene
