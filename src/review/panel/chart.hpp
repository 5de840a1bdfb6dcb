// A line for each seat, over the course of the game.
#pragma once

#include <functional>

#include "review/panel/tabs.hpp"

namespace parlor::review {

struct Scale {
    float low = 0;
    float high = 1;
    float step = 1;  ///< The gridlines are this far apart.

    /// Chooses round figures that take in `least` and `most`, with about `lines` gridlines.
    static Scale around(float least, float most, int lines);
};

/// The frame of a chart, with its points spread evenly from left to right.
class Plot {
public:
    /// The figures of the scale go at the left of `room`.
    Plot(ui::Kit& kit, ui::Rect room, Scale scale, int points);

    ui::Rect plot() const { return plot_; }
    glm::vec2 place_of(int point, float value) const;
    /// The point nearest to the pointer, from left to right.
    int pointed_at() const;
    void draw_grid(const std::function<Message(float)>& label) const;

private:
    ui::Kit& kit_;
    ui::Rect plot_;
    Scale scale_;
    int last_point_;
};

class Chart : public Plot {
public:
    /// A seat's figure at one of the story's points.
    using Series = std::function<float(int point, Seat seat)>;

    Chart(const TabContext& context, ui::Rect room, Scale scale);

    /// Sets the lines a little apart, for figures that are often equal.
    void spread_lines() { spread_ = true; }

    /// Each line carries its seat's symbol now and then, and ends where its player leaves the game.
    void draw_lines(const Series& series) const;
    void draw_cursor(int point, const Series& series) const;
    /// Labels the row under the plot. The `picked` point is tagged with `picked_round`.
    void draw_rounds(ui::Rect row, std::optional<int> picked, int picked_round) const;

private:
    glm::vec2 place_on_line(int point, Seat seat, const Series& series) const;
    void draw_mark(int point, Seat seat, const Series& series, float radius) const;

    const TabContext& context_;
    bool spread_ = false;
};

void draw_segment(ui::Kit& kit, glm::vec2 from, glm::vec2 to, float width, ui::Color color);
void draw_heading(ui::Kit& kit, ui::Rect row, const Message& heading, const Message& aside = {});
void draw_progress(ui::Kit& kit, ui::Rect row, const Message& work, float share);
ui::Rect seat_card_in(const TabContext& context, ui::Rect row, Seat seat);
/// Draws a seat's card in a row of them, and returns the room that is left in it for a figure.
ui::Rect draw_seat_card(const TabContext& context, ui::Rect row, Seat seat);

}  // namespace parlor::review
