#pragma once

#include <functional>

#include "monopoly/table/desk.hpp"

namespace parlor::monopoly {

/// A panel as tall as the rows put on it, with the kinds of row that several prompts share.
class PromptSheet {
public:
    PromptSheet(Desk& desk, float width) : desk_(desk), width_(width - 2 * ui::padding) {}

    void row(float height, std::function<void(ui::Rect)> draw) { rows_.push_back({height, std::move(draw)}); }
    void header(Seat seat, const std::string& status);
    /// At least `lines` tall, so that the button under it keeps its place from prompt to prompt.
    void words(const std::string& text, int lines = 1);
    void deed(Square square);
    /// "Raise it for me" beside the manager's button, for someone who needs `wanted` in cash.
    void raising(Money wanted);

    void manage_button(ui::Rect rect, std::string_view label);
    void trade_button(ui::Rect rect);

    /// Cuts the panel from the top of `column`.
    void draw(ui::Rect& column);

private:
    struct Row {
        float height;
        std::function<void(ui::Rect)> draw;
    };

    Desk& desk_;
    float width_;
    std::vector<Row> rows_;
};

/// The rows of a running auction; auction.cpp.
void add_auction(Desk& desk, PromptSheet& sheet, const task::Auction& auction);

}  // namespace parlor::monopoly
