#pragma once

#include <functional>

#include "monopoly/table/panels/context.hpp"
#include "scene/sheet.hpp"

namespace parlor::monopoly {

/// A sheet with the kinds of row that several prompts share.
class PromptSheet : public scene::Sheet {
public:
    PromptSheet(PanelContext& context, float width)
        : Sheet(context.kit, context.assets, width),
          context_(context),
          inner_width_(width - 2 * ui::padding) {}

    void header(Seat seat, const Message& status) { Sheet::header(context_.game.seating[seat], status); }
    void deed(Square square);
    /// Rows of small cards, each with that many buttons under it, which `draw` fills in.
    void deeds_with_buttons(SquareSet deeds, int buttons, const std::function<void(ui::Rect, Square)>& draw);
    void remark(const Remark& said);

    /// "Raise it for me", for someone who needs `wanted` in cash.
    void raise_button(ui::Rect rect, Money wanted, ui::Tone tone = ui::Tone::plain);
    void manage_button(ui::Rect rect, const Message& label);
    void trade_button(ui::Rect rect);

    /// The main button is gold and answers to Enter, unless a popover has come before it.
    ui::Tone main_tone() const { return context_.panels.popover ? ui::Tone::plain : ui::Tone::primary; }

private:
    PanelContext& context_;
    float inner_width_;
};

/// The rows of a running auction. It is defined in auction.cpp.
void add_auction(PanelContext& context, PromptSheet& sheet, const task::Auction& auction);

/// The rows for choosing where a bus or triples lead. It is defined in move_prompt.cpp.
void add_move(PanelContext& context, PromptSheet& sheet, Seat seat);

// These two are defined in trade_prompts.cpp.
/// The rows for sending the draft, as an offer or a counter.
void add_draft(PanelContext& context, PromptSheet& sheet);
/// The rows for answering an offer.
void add_answers(PanelContext& context, PromptSheet& sheet, const task::Trade& trade);

}  // namespace parlor::monopoly
