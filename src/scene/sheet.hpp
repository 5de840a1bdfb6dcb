#pragma once

#include <functional>

#include "feed/seating.hpp"
#include "render/assets.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

class Hint;

/// A panel as tall as the rows put on it. They are drawn later, so what they capture must last until then.
/// In a column that is too short, its elastic rows shrink, and if that is not enough it scrolls.
class Sheet {
public:
    Sheet(ui::Kit& kit, render::Assets& assets, float width);

    void row(float height, std::function<void(ui::Rect)> draw) {
        elastic_row(height, height, std::move(draw));
    }
    void elastic_row(float least, float height, std::function<void(ui::Rect)> draw) {
        rows_.push_back({least, height, std::move(draw)});
    }
    void header(const SeatSetup& seat, const Message& status);
    /// Adds a paragraph at least `lines` tall, so that the button under it keeps its place from prompt to
    /// prompt.
    void words(const Message& text, int lines = 1);
    /// Puts a Hint button in the header.
    void offer_hint(Hint& hint, const Message& refusal);

    /// Cuts the panel from the top of `column`, and returns it.
    ui::Rect draw(ui::Rect& column);

private:
    struct Row {
        float least;
        float height;
        std::function<void(ui::Rect)> draw;
    };

    float height() const;

    ui::Kit& kit_;
    render::Assets& assets_;
    float width_;
    std::vector<Row> rows_;
    Hint* hint_ = nullptr;
    Message hint_refusal_;
};

}  // namespace parlor::scene
