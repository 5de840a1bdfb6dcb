// The panels in which a person puts terms together: for the bank, for rivals, or as a counter.
#include <fmt/core.h>

#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/tooltips.hpp"
#include "parlor/catan/figures.hpp"
#include "scene/seat_look.hpp"
#include "scene/sheet.hpp"
#include "ui/interact.hpp"
#include "ui/paint.hpp"
#include "ui/text.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;
namespace color = ui::color;

constexpr float back_button_width = 84;
constexpr float rival_size = 38;

int rate_for(const PanelContext& context, Resource give) {
    return best_rate(context.game.rules.island, context.shown.players[context.shown.turn].buildings(), give);
}

struct BankPlan {
    std::vector<Action> trades;
    Message refusal;
};

/// The draft as single trades with the bank, each at the player's best rate.
BankPlan plan_with_bank(const PanelContext& context) {
    const Terms& draft = context.panels.draft;
    if (!context.busy().empty()) return {.refusal = context.busy()};
    if (draft.give.empty() || draft.get.empty()) return {.refusal = refusals::terms_missing};
    std::vector<Resource> lots;
    for (const Resource give : resources) {
        const int rate = rate_for(context, give);
        if (draft.give[give] % rate != 0) return {.refusal = refusals::not_a_multiple(rate, give)};
        lots.insert(lots.end(), draft.give[give] / rate, give);
    }
    if (std::ssize(lots) != draft.get.size())
        return {.refusal = refusals::buys_another_number(static_cast<int>(lots.size()))};
    if (!context.shown.bank.includes(draft.get)) return {.refusal = refusals::bank_lacks_cards};
    BankPlan plan;
    for (int at = 0; at < draft.get.size(); ++at) {
        const Action& trade = plan.trades.emplace_back(
            Action::bank_trade(lots[at], rate_for(context, lots[at]), draft.get.nth(at)));
        if (plan.refusal.empty()) plan.refusal = context.refusal(trade);
    }
    return plan;
}

void add_label(PanelContext& context, scene::Sheet& sheet, const Message& label) {
    sheet.row(14, [&context, label](Rect rect) {
        ui::text(context.kit, rect, label, {Font::label, color::muted});
    });
}

void add_give(PanelContext& context, scene::Sheet& sheet, Seat seat) {
    add_label(context, sheet, msg("You give"));
    sheet.row(picker_height, [&context, seat](Rect rect) {
        Terms& draft = context.panels.draft;
        const PickerLimits limits{context.spendable(seat), refusals::no_more_in_hand};
        if (const auto added = pick_cards(context, "give", rect, draft.give, limits)) draft.get[*added] = 0;
    });
}

void add_get(PanelContext& context, scene::Sheet& sheet) {
    add_label(context, sheet, msg("You get"));
    sheet.row(picker_height, [&context](Rect rect) {
        Terms& draft = context.panels.draft;
        const PickerLimits limits{context.game.rules.supplies.bank, refusals::no_more_in_game};
        if (const auto added = pick_cards(context, "get", rect, draft.get, limits)) draft.give[*added] = 0;
    });
}

/// Each button puts in as many cards as the bank wants for one.
void draw_rates(PanelContext& context, Rect row) {
    Terms& draft = context.panels.draft;
    for (const Resource give : resources) {
        const int rate = rate_for(context, give);
        const int next_lot = (draft.give[give] / rate + 1) * rate;
        const Message tip = tooltip::trade_rate(rate, give);
        const bool too_few = next_lot > context.spendable(context.shown.turn)[give];
        const Rect rect = picker_column(row, give);
        if (ui::button(context.kit, resource_id("rate", give), rect,
                       msg_in("trade rate", "{cards}:1", {{"cards", rate}}),
                       {.refusal = too_few ? sentences({tip, refusals::too_few_for_rate}) : Message{},
                        .tip = tip})) {
            draft.give[give] = static_cast<std::int16_t>(next_lot);
            draft.get[give] = 0;
        }
        if (rate < rate_without_harbor) ui::outline(context.kit, rect, color::accent.faded(0.7F), 6);
    }
}

void draw_offer_row(PanelContext& context, Rect row) {
    PanelState& panels = context.panels;
    const SeatSet rivals = context.shown.rivals_of(context.shown.turn);
    for (const Seat rival : rivals) {
        const SeatSetup& seat = context.game.seating[rival];
        const Rect rect = Rect::around(row.cut_left(rival_size, 3).centre(), rival_size, rival_size);
        const bool left_out = panels.input.left_out.contains(rival);
        const ui::Touch touch =
            ui::touch(context.kit, fmt::format("ask.{}", index(rival)), rect, verbatim(seat.name));
        scene::draw_avatar(context.kit, context.stage.assets(), rect.inset(1 - touch.warmth), seat,
                           left_out ? 0.25F : 1);
        if (left_out)
            ui::text(context.kit, rect, ui::icon::close, {Font::heading, color::text, ui::Align::centre});
        if (touch.hovered) ui::tooltip(context.kit, tooltip::rival_to_ask(context.game, rival, left_out));
        if (touch.clicked)
            panels.input.left_out =
                left_out ? panels.input.left_out - SeatSet{rival} : panels.input.left_out | SeatSet{rival};
    }
    row.cut_left(5);
    const SeatSet to = rivals - panels.input.left_out;
    const Action offer = Action::offer(panels.draft, to);
    const bool suits_bank = plan_with_bank(context).refusal.empty();
    if (ui::button(context.kit, "offer", row, to == rivals ? msg("Offer to all") : msg_in("verb", "Offer"),
                   {suits_bank ? Tone::plain : Tone::primary,
                    to.empty() ? refusals::nobody_asked : context.refusal(offer)}))
        context.chosen = {offer};
}

}  // namespace

void draw_draft(PanelContext& context, Rect& column) {
    scene::Sheet sheet(context.kit, context.stage.assets(), column.width);
    sheet.header(context.game.seating[context.shown.turn], msg_in("heading", "Trade"));
    sheet.offer_hint(context.hint, context.busy());
    add_give(context, sheet, context.shown.turn);
    sheet.row(slim_row_height, [&](Rect rect) { draw_rates(context, rect); });
    add_get(context, sheet);
    sheet.row(ui::button_height, [&](Rect rect) { draw_offer_row(context, rect); });
    sheet.row(ui::button_height, [&](Rect rect) {
        if (ui::button(context.kit, "back", rect.cut_left(back_button_width, ui::gap), msg("Close")))
            context.panels.input = {};
        const BankPlan plan = plan_with_bank(context);
        if (ui::button(context.kit, "bank", rect, ui::with_icon(ui::icon::bank, msg("With the bank")),
                       {Tone::primary, plan.refusal}))
            context.chosen = plan.trades;
    });
    sheet.draw(column);
}

void draw_counter(PanelContext& context, Rect& column) {
    PanelState& panels = context.panels;
    const Seat seat = panels.input.countering;
    scene::Sheet sheet(context.kit, context.stage.assets(), column.width);
    sheet.header(context.game.seating[seat], msg("Your terms"));
    add_give(context, sheet, seat);
    add_get(context, sheet);
    sheet.row(ui::button_height, [&](Rect rect) {
        if (ui::button(context.kit, "back", rect.cut_left(back_button_width, ui::gap), msg("Back")))
            panels.input = {};
        const Action counter = Action::counter(panels.draft);
        const Message refusal = context.refusal_of_reply(seat, counter);
        if (ui::button(context.kit, "send", rect, msg_in("answer to an offer", "Counter"),
                       {Tone::primary, refusal})) {
            panels.replies[seat] = counter;
            panels.input = {};
        }
    });
    sheet.draw(column);
}

}  // namespace parlor::catan
