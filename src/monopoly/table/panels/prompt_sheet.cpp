#include "monopoly/table/panels/prompt_sheet.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/rules/limits.hpp"
#include "monopoly/table/panels/deed_card.hpp"
#include "monopoly/text/wording.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;

/// Why the manager or a new trade cannot be opened, if so.
Message occupied(const PanelContext& context) {
    return context.busy().empty() && context.panels.draft ? "Make or cancel your offer first."
                                                          : context.busy();
}

std::string preview(const GameInfo& game, const TableView& state, const std::vector<Action>& plan) {
    std::vector<std::string> steps;
    std::vector<std::string> mortgages;
    TableView after = state;
    for (const Action& action : plan) {
        if (action.verb == Verb::mortgage) mortgages.push_back(game.place(action.square));
        if (action.verb == Verb::sell_all)
            steps.push_back(fmt::format("clears the {} group", game.group(action.square).name));
        if (action.verb == Verb::sell_building) --after.levels.at(action.square);
    }
    if (const std::string sold = buildings_between(game, after, state, game.rules.board.streets);
        !sold.empty())
        steps.push_back("sells " + sold);
    if (!mortgages.empty()) steps.push_back("mortgages " + listed_text(mortgages));
    return fmt::format("This {}.", listed_text(steps));
}

}  // namespace

void PromptSheet::deed(Square square) {
    context_.lit.insert(square);
    const float whole = deed_card_height(context_.game, square);
    elastic_row(least_deed_card_height(), whole, [this, square, whole](Rect rect) {
        draw_deed_card(context_.kit, rect, context_.game, context_.shown, square);
        if (rect.height < whole && ui::hovering(context_.kit, rect)) context_.hovered = square;
    });
}

void PromptSheet::raising(Money wanted, ui::Tone tone) {
    row(ui::small_height, [this, wanted, tone](Rect rect) {
        Message refusal(context_.busy().empty() ? ui::number_refusal(context_.kit) : context_.busy());
        if (refusal.empty()) {
            const Seat seat = pending(context_.live).seat;
            if (context_.live.players[seat].cash >= wanted) {
                refusal = "You already have the cash.";
            } else if (raisable(context_.game.rules, context_.live, seat) < wanted) {
                refusal = "Selling and mortgaging everything would bring your cash to only " +
                          dollars_text(raisable(context_.game.rules, context_.live, seat)) + ".";
            }
        }
        const std::optional<RaisingAnswer>& known = context_.panels.raising;
        const std::vector<Action>* plan = known && known->wanted == wanted ? &known->plan : nullptr;
        const std::string tip = plan == nullptr ? "" : preview(context_.game, context_.live, *plan);
        if (ui::button(context_.kit, "raise", rect.column(0, 2), "Raise it for me",
                       {.tone = tone, .refusal = refusal, .tip = tip})) {
            context_.panels.wants_raised = wanted;
            context_.question = RaisingQuestion{wanted};
        } else if (plan == nullptr && refusal.empty() && !context_.open_question &&
                   ui::hovering(context_.kit, rect.column(0, 2))) {
            context_.question = RaisingQuestion{wanted};
        }
        manage_button(rect.column(1, 2), "Sell or mortgage");
    });
}

void PromptSheet::manage_button(Rect rect, std::string_view label) {
    Message refusal = occupied(context_);
    if (refusal.empty() && context_.live.players[pending(context_.live).seat].deeds.empty())
        refusal = "You own no deeds.";
    if (ui::button(context_.kit, "manage", rect, label,
                   {.refusal = refusal, .tip = "Build, sell and mortgage.", .key = ui::Key::m})) {
        context_.panels.managing = true;
    }
}

void PromptSheet::trade_button(Rect rect) {
    if (!ui::button(context_.kit, "trade", rect, "Trade", {.refusal = occupied(context_), .key = ui::Key::t}))
        return;
    const Seat seat = pending(context_.live).seat;
    const std::optional<Offer>& last = context_.panels.last_offer;
    const bool still_stands =
        last && last->from == seat && !check_offer(context_.game.rules, context_.live, *last);
    context_.open_trade(still_stands ? *last : Offer{seat, next_playing(context_.live, seat)});
}

}  // namespace parlor::monopoly
