#include "monopoly/table/panels/prompt_sheet.hpp"

#include "monopoly/rules/limits.hpp"
#include "monopoly/table/panels/deed_card.hpp"
#include "monopoly/text/explanations.hpp"
#include "monopoly/text/prompts.hpp"
#include "monopoly/text/tooltips.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;

/// Why the manager or a new trade cannot be opened, or empty.
Message opening_refusal(const PanelContext& context) {
    const Message busy = context.busy();
    return busy.empty() && context.panels.draft ? Message(disabled::drafting) : busy;
}

}  // namespace

void PromptSheet::deed(Square square) {
    context_.highlighted.insert(square);
    const float whole = deed_card_height(context_.game, square);
    elastic_row(least_deed_card_height(), whole, [this, square, whole](Rect rect) {
        draw_deed_card(context_.kit, rect, context_.game, context_.shown, square);
        if (rect.height < whole && ui::hovering(context_.kit, rect)) context_.hovered = square;
    });
}

void PromptSheet::raising(Money wanted, ui::Tone tone) {
    row(ui::small_height, [this, wanted, tone](Rect rect) {
        Message refusal = context_.busy_or_bad_sum();
        if (refusal.empty()) refusal = raising_refusal(context_.game.rules, context_.live, wanted);
        const std::optional<RaisingAnswer>& known = context_.panels.raising;
        const std::vector<Action>* plan = known && known->wanted == wanted ? &known->plan : nullptr;
        const Message tip =
            plan == nullptr ? Message{} : explain_raising(context_.game, context_.live, *plan);
        if (ui::button(context_.kit, "raise", rect.column(0, 2), msg("Raise it for me"),
                       {.tone = tone, .refusal = refusal, .tip = tip})) {
            context_.panels.wants_raised = wanted;
            context_.question = RaisingQuestion{wanted};
        } else if (plan == nullptr && refusal.empty() && !context_.open_question &&
                   ui::hovering(context_.kit, rect.column(0, 2))) {
            context_.question = RaisingQuestion{wanted};
        }
        manage_button(rect.column(1, 2), msg("Sell or mortgage"));
    });
}

void PromptSheet::manage_button(Rect rect, const Message& label) {
    Message refusal = opening_refusal(context_);
    if (refusal.empty() && context_.live.players[pending(context_.live).seat].deeds.empty())
        refusal = disabled::no_deeds;
    if (ui::button(context_.kit, "manage", rect, label,
                   {.refusal = refusal, .tip = tooltip::manage, .key = ui::Key::m})) {
        context_.panels.managing = true;
    }
}

void PromptSheet::trade_button(Rect rect) {
    if (!ui::button(context_.kit, "trade", rect, msg_in("button", "Trade"),
                    {.refusal = opening_refusal(context_), .key = ui::Key::t}))
        return;
    const Seat seat = pending(context_.live).seat;
    const std::optional<Offer>& last = context_.panels.last_offer;
    const bool still_stands =
        last && last->from == seat && !check_offer(context_.game.rules, context_.live, *last);
    context_.open_trade(still_stands ? *last : Offer{seat, next_playing(context_.live, seat)});
}

}  // namespace parlor::monopoly
