#include "monopoly/table/prompt_sheet.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/rules/limits.hpp"
#include "monopoly/table/deed_card.hpp"
#include "monopoly/table/wording.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;

/// Why the manager or a new trade cannot be opened, if so.
Message occupied(const Desk& desk) {
    return desk.busy().empty() && desk.panels.draft ? "Make or cancel your offer first." : desk.busy();
}

std::string preview(const Cast& cast, const State& state, const std::vector<Action>& plan) {
    std::vector<std::string> steps;
    std::vector<std::string> mortgages;
    State after = state;
    for (const Action& action : plan) {
        if (action.verb == Verb::mortgage) mortgages.push_back(cast.place(action.square));
        if (action.verb == Verb::sell_all)
            steps.push_back(fmt::format("clears the {} group", cast.group(action.square).name));
        if (action.verb == Verb::sell_building) --after.levels.at(action.square);
    }
    if (const std::string sold = buildings_between(cast, after, state, cast.rules.board.streets);
        !sold.empty())
        steps.push_back("sells " + sold);
    if (!mortgages.empty()) steps.push_back("mortgages " + listed_text(mortgages));
    return fmt::format("This {}.", listed_text(steps));
}

}  // namespace

void PromptSheet::deed(Square square) {
    desk_.lit.insert(square);
    const float whole = deed_card_height(desk_.cast, square);
    elastic_row(least_deed_card_height(), whole, [this, square, whole](Rect rect) {
        draw_deed_card(desk_.kit, rect, desk_.cast, desk_.shown, square);
        if (rect.height < whole && ui::hovering(desk_.kit, rect)) desk_.hovered = square;
    });
}

void PromptSheet::raising(Money wanted, ui::Tone tone) {
    row(ui::small_height, [this, wanted, tone](Rect rect) {
        Message refusal(desk_.busy().empty() ? ui::number_refusal(desk_.kit) : desk_.busy());
        std::vector<Action> plan;
        if (refusal.empty()) {
            const Seat seat = pending(desk_.live).seat;
            plan = plan_to_raise(desk_.cast.rules, desk_.live, wanted);
            if (desk_.live.players[seat].cash >= wanted) {
                refusal = "You already have the cash.";
            } else if (plan.empty()) {
                refusal = "Selling and mortgaging everything would bring your cash to only " +
                          dollars_text(raisable(desk_.cast.rules, desk_.live, seat)) + ".";
            }
        }
        const std::string tip = plan.empty() ? "" : preview(desk_.cast, desk_.live, plan);
        if (ui::button(desk_.kit, "raise", rect.column(0, 2), "Raise it for me",
                       {.tone = tone, .refusal = refusal, .tip = tip}))
            desk_.chosen = plan;
        manage_button(rect.column(1, 2), "Sell or mortgage");
    });
}

void PromptSheet::manage_button(Rect rect, std::string_view label) {
    Message refusal = occupied(desk_);
    if (refusal.empty() && desk_.live.players[pending(desk_.live).seat].deeds.empty())
        refusal = "You own no deeds.";
    if (ui::button(desk_.kit, "manage", rect, label,
                   {.refusal = refusal, .tip = "Build, sell and mortgage.", .key = ui::Key::m})) {
        desk_.panels.managing = true;
    }
}

void PromptSheet::trade_button(Rect rect) {
    if (!ui::button(desk_.kit, "trade", rect, "Trade", {.refusal = occupied(desk_), .key = ui::Key::t}))
        return;
    const Seat seat = pending(desk_.live).seat;
    const std::optional<Offer>& last = desk_.panels.last_offer;
    const bool still_stands = last && last->from == seat && !check_offer(desk_.cast.rules, desk_.live, *last);
    desk_.open_trade(still_stands ? *last : Offer{seat, next_playing(desk_.live, seat)});
}

}  // namespace parlor::monopoly
