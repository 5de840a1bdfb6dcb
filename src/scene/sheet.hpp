#pragma once

#include <functional>

#include "feed/seating.hpp"
#include "render/assets.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

class Hint;

/// The action card: a panel that stands on the bottom of its column, as tall as the rows put on it. They are
/// drawn later, so what they capture must last until then. In a column that is too short, its elastic rows
/// shrink, and if that is not enough all but its header and its two bottom rows scroll.
class Sheet {
public:
    using Draw = std::function<void(ui::Rect)>;

    Sheet(ui::Kit& kit, render::Assets& assets, float width);

    /// A band in the seat's colour, with its portrait and its name in large type.
    void header(const SeatSetup& seat, const Message& status);
    /// Puts a Hint button in the header.
    void offer_hint(Hint& hint, const Message& refusal);

    void row(float height, Draw draw) { elastic_row(height, height, std::move(draw)); }
    void elastic_row(float least, float height, Draw draw) {
        rows_.push_back({least, height, std::move(draw)});
    }
    void words(const Message& text);

    /// The bottom row, which is in the same place on every card: Roll, Buy, End turn or Accept.
    void main_row(Draw draw) { main_ = std::move(draw); }
    /// The low row just above it, which never moves either: Decline, or the lesser choices.
    void second_row(Draw draw) { second_ = std::move(draw); }

    /// Cuts the panel from the bottom of `column`, and returns it.
    ui::Rect draw(ui::Rect& column);

private:
    struct Row {
        float least;
        float height;
        Draw draw;
    };

    float rows_height() const;
    float height() const;
    void draw_in(ui::Rect frame) const;
    void draw_header(ui::Rect band) const;
    void draw_rows(ui::Rect room) const;

    ui::Kit& kit_;
    render::Assets& assets_;
    float width_;
    const SeatSetup* seat_ = nullptr;
    Message status_;
    std::vector<Row> rows_;
    Draw second_;
    Draw main_;
    Hint* hint_ = nullptr;
    Message hint_refusal_;
};

}  // namespace parlor::scene
