#pragma once

#include "monopoly/table/panels/context.hpp"
#include "scene/sheet.hpp"

namespace parlor::monopoly {

/// A sheet with the kinds of row that several prompts share.
class PromptSheet : public scene::Sheet {
public:
    PromptSheet(PanelContext& context, float width)
        : Sheet(context.kit, context.assets, width), context_(context) {}

    void header(Seat seat, const Message& status) { Sheet::header(context_.game.seating[seat], status); }
    void deed(Square square);
    /// "Raise it for me" beside the manager's button, for someone who needs `wanted` in cash.
    void raising(Money wanted, ui::Tone tone = ui::Tone::plain);

    void manage_button(ui::Rect rect, const Message& label);
    void trade_button(ui::Rect rect);

private:
    PanelContext& context_;
};

/// Adds the rows of a running auction. It is defined in auction.cpp.
void add_auction(PanelContext& context, PromptSheet& sheet, const task::Auction& auction);

}  // namespace parlor::monopoly
