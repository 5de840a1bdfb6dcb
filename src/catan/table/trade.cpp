// Putting terms together: for the bank, for rivals, or as a counter.
#include <fmt/core.h>

#include "catan/table/card_widgets.hpp"
#include "catan/table/panels.hpp"
#include "catan/table/wording.hpp"
#include "core/text.hpp"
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

int rate_for(const Desk& desk, Resource give) {
    return best_rate(desk.cast.rules.island, desk.shown.players[desk.shown.turn].buildings(), give);
}

struct BankPlan {
    std::vector<Action> trades;
    Message refusal;
};

/// The draft as single trades with the bank, each at the player's best rate.
BankPlan plan_with_bank(const Desk& desk) {
    const Terms& draft = desk.panels.draft;
    if (!desk.busy().empty()) return {.refusal = desk.busy()};
    if (draft.give.empty() || draft.get.empty()) return {.refusal = "Pick what you give and what you get."};
    std::vector<Resource> lots;
    for (const Resource give : resources) {
        const int rate = rate_for(desk, give);
        if (draft.give[give] % rate != 0)
            return {.refusal = fmt::format("The bank takes your {} {} at a time.", word_for(give), rate)};
        lots.insert(lots.end(), draft.give[give] / rate, give);
    }
    if (std::ssize(lots) != draft.get.size())
        return {.refusal = fmt::format("That buys {} from the bank.", counted(std::ssize(lots), "card"))};
    if (!desk.shown.bank.includes(draft.get)) return {.refusal = "The bank does not hold those cards."};
    BankPlan plan;
    for (int at = 0; at < draft.get.size(); ++at) {
        const Action& trade = plan.trades.emplace_back(
            Action::bank_trade(lots[at], rate_for(desk, lots[at]), draft.get.nth(at)));
        if (plan.refusal.empty()) plan.refusal = desk.refusal(trade);
    }
    return plan;
}

void add_label(Desk& desk, scene::Sheet& sheet, const char* label) {
    sheet.row(14,
              [&desk, label](Rect rect) { ui::text(desk.kit, rect, label, {Font::label, color::muted}); });
}

void add_give(Desk& desk, scene::Sheet& sheet, Seat seat) {
    add_label(desk, sheet, "You give");
    sheet.row(picker_height, [&desk, seat](Rect rect) {
        Terms& draft = desk.panels.draft;
        const PickerLimits limits{desk.spendable(seat), "You have no more of that."};
        if (const auto added = pick_cards(desk, "give", rect, draft.give, limits)) draft.get[*added] = 0;
    });
}

void add_get(Desk& desk, scene::Sheet& sheet) {
    add_label(desk, sheet, "You get");
    sheet.row(picker_height, [&desk](Rect rect) {
        Terms& draft = desk.panels.draft;
        const PickerLimits limits{desk.cast.rules.supplies.bank, "The game has no more of that."};
        if (const auto added = pick_cards(desk, "get", rect, draft.get, limits)) draft.give[*added] = 0;
    });
}

/// Each button puts in as many cards as the bank wants for one.
void draw_rates(Desk& desk, Rect row) {
    Terms& draft = desk.panels.draft;
    for (const Resource give : resources) {
        const int rate = rate_for(desk, give);
        const int next_lot = (draft.give[give] / rate + 1) * rate;
        const std::string offer = fmt::format("{} takes {} {} for any one card",
                                              rate < 4 ? "Your harbor" : "The bank", rate, word_for(give));
        const std::string refusal =
            next_lot > desk.spendable(desk.shown.turn)[give] ? offer + ", and you have too few." : "";
        const Rect rect = picker_column(row, give);
        if (ui::button(desk.kit, "rate." + word_for(give), rect, fmt::format("{}:1", rate),
                       {.refusal = refusal, .tip = offer + "."})) {
            draft.give[give] = static_cast<std::int16_t>(next_lot);
            draft.get[give] = 0;
        }
        if (rate < 4) ui::outline(desk.kit, rect, color::accent.faded(0.7F), 6);
    }
}

void draw_offer_row(Desk& desk, Rect row) {
    PanelState& panels = desk.panels;
    const SeatSet rivals = desk.shown.rivals_of(desk.shown.turn);
    for (const Seat rival : rivals) {
        const SeatSetup& seat = desk.cast.setup[rival];
        const Rect rect = Rect::around(row.cut_left(38, 3).centre(), 38, 38);
        const bool left_out = panels.errand.left_out.contains(rival);
        const ui::Touch touch = ui::touch(desk.kit, fmt::format("ask.{}", index(rival)), rect, seat.name);
        scene::draw_avatar(desk.kit, desk.stage.assets(), rect.inset(1 - touch.warmth), seat,
                           left_out ? 0.25F : 1);
        if (left_out)
            ui::text(desk.kit, rect, ui::icon::close, {Font::heading, color::text, ui::Align::centre});
        if (touch.hovered)
            ui::tooltip(desk.kit, left_out ? "Ask " + seat.name + " too" : "Leave " + seat.name + " out");
        if (touch.clicked)
            panels.errand.left_out =
                left_out ? panels.errand.left_out - SeatSet{rival} : panels.errand.left_out | SeatSet{rival};
    }
    row.cut_left(5);
    const SeatSet to = rivals - panels.errand.left_out;
    const Action offer = Action::offer(panels.draft, to);
    const bool suits_bank = plan_with_bank(desk).refusal.empty();
    if (ui::button(desk.kit, "offer", row, to == rivals ? "Offer to all" : "Offer",
                   {suits_bank ? Tone::plain : Tone::primary,
                    to.empty() ? "Choose whom to ask." : desk.refusal(offer)}))
        desk.chosen = {offer};
}

}  // namespace

void draw_draft(Desk& desk, Rect& column) {
    scene::Sheet sheet(desk.kit, desk.stage.assets(), column.width);
    sheet.header(desk.cast.setup[desk.shown.turn], "Trade");
    sheet.offer_hint(desk.hint, desk.busy());
    add_give(desk, sheet, desk.shown.turn);
    sheet.row(26, [&](Rect rect) { draw_rates(desk, rect); });
    add_get(desk, sheet);
    sheet.row(ui::button_height, [&](Rect rect) { draw_offer_row(desk, rect); });
    sheet.row(ui::button_height, [&](Rect rect) {
        if (ui::button(desk.kit, "back", rect.cut_left(84, ui::gap), "Close")) desk.panels.errand = {};
        const BankPlan plan = plan_with_bank(desk);
        if (ui::button(desk.kit, "bank", rect, fmt::format("{} With the bank", ui::icon::bank.glyph),
                       {Tone::primary, plan.refusal}))
            desk.chosen = plan.trades;
    });
    sheet.draw(column);
}

void draw_counter(Desk& desk, Rect& column) {
    PanelState& panels = desk.panels;
    const Seat seat = panels.errand.countering;
    scene::Sheet sheet(desk.kit, desk.stage.assets(), column.width);
    sheet.header(desk.cast.setup[seat], "Your terms");
    add_give(desk, sheet, seat);
    add_get(desk, sheet);
    sheet.row(ui::button_height, [&](Rect rect) {
        if (ui::button(desk.kit, "back", rect.cut_left(84, ui::gap), "Back")) panels.errand = {};
        const Action counter = Action::counter(panels.draft);
        const Verdict verdict = check_reply(desk.cast.rules, desk.shown, seat, desk.spendable(seat), counter);
        const Message refusal = desk.paused ? desk.busy() : verdict ? verdict->message : Phrase{};
        if (ui::button(desk.kit, "send", rect, "Counter", {Tone::primary, refusal})) {
            panels.replies[seat] = counter;
            panels.errand = {};
        }
    });
    sheet.draw(column);
}

}  // namespace parlor::catan
