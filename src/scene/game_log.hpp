#pragma once

#include <deque>

#include "match/setup.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

struct LogLine {
    enum class Weight : std::uint8_t { routine, notable, heading };

    Seat seat = Seat::none;
    std::string text;
    Weight weight = Weight::routine;
};

/// The story of the game so far, as a scrolling panel and a caption over the board.
class GameLog {
public:
    void add(LogLine line);
    /// Lets the caption grow old.
    void advance(float seconds) { caption_age_ += seconds; }

    void draw(ui::Kit& kit, ui::Rect rect, const Setup& setup);
    void draw_caption(ui::Kit& kit, ui::Rect board, const Setup& setup, bool linger) const;

private:
    struct Entry {
        LogLine line;
        float height = 0;  ///< At `measured_scale_`; 0 until measured.
    };

    std::deque<Entry> entries_;
    float measured_scale_ = 0;
    LogLine caption_;
    float caption_age_ = 0;
};

}  // namespace parlor::scene
