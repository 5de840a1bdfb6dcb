#pragma once

#include <functional>

#include "match/setup.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

class Hint;

/// A panel as tall as the rows put on it. They are drawn later, so what they capture must last until then.
class Sheet {
public:
    Sheet(ui::Kit& kit, render::Assets& assets, float width);

    void row(float height, std::function<void(ui::Rect)> draw) { rows_.push_back({height, std::move(draw)}); }
    void header(const SeatSetup& seat, const std::string& status);
    /// At least `lines` tall, so that the button under it keeps its place from prompt to prompt.
    void words(const std::string& text, int lines = 1);
    /// Puts a Hint button in the header.
    void offer_hint(Hint& hint, std::string_view refusal);

    float height() const;
    /// Cuts the panel from the top of `column`.
    void draw(ui::Rect& column);

private:
    struct Row {
        float height;
        std::function<void(ui::Rect)> draw;
    };

    ui::Kit& kit_;
    render::Assets& assets_;
    float width_;
    std::vector<Row> rows_;
    Hint* hint_ = nullptr;
    std::string_view hint_refusal_;
};

}  // namespace parlor::scene
