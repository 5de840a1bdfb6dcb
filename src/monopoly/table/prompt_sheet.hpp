#pragma once

#include "monopoly/table/desk.hpp"
#include "scene/sheet.hpp"

namespace parlor::monopoly {

/// A sheet with the kinds of row that several prompts share.
class PromptSheet : public scene::Sheet {
public:
    PromptSheet(Desk& desk, float width) : Sheet(desk.kit, desk.assets, width), desk_(desk) {}

    void header(Seat seat, const std::string& status) { Sheet::header(desk_.cast.setup[seat], status); }
    void deed(Square square);
    /// "Raise it for me" beside the manager's button, for someone who needs `wanted` in cash.
    void raising(Money wanted, ui::Tone tone = ui::Tone::plain);

    void manage_button(ui::Rect rect, std::string_view label);
    void trade_button(ui::Rect rect);

private:
    Desk& desk_;
};

/// The rows of a running auction; auction.cpp.
void add_auction(Desk& desk, PromptSheet& sheet, const task::Auction& auction);

}  // namespace parlor::monopoly
