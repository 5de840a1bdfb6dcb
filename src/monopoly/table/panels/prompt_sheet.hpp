#pragma once

#include "monopoly/table/panels/context.hpp"
#include "scene/sheet.hpp"

namespace parlor::monopoly {

/// A sheet with the kinds of row that several prompts share.
class PromptSheet : public scene::Sheet {
public:
    PromptSheet(PanelContext& context, float width)
        : Sheet(context.kit, context.assets, width), context_(context) {}

    void header(Seat seat, const std::string& status) { Sheet::header(context_.game.seating[seat], status); }
    void deed(Square square);
    /// "Raise it for me" beside the manager's button, for someone who needs `wanted` in cash.
    void raising(Money wanted, ui::Tone tone = ui::Tone::plain);

    void manage_button(ui::Rect rect, std::string_view label);
    void trade_button(ui::Rect rect);

private:
    PanelContext& context_;
};

/// The rows of a running auction; auction.cpp.
void add_auction(PanelContext& context, PromptSheet& sheet, const task::Auction& auction);

}  // namespace parlor::monopoly
