// The panels in which a person puts terms together: for the bank, for rivals, or as a counter.
#include <fmt/core.h>

#include "catan/table/panels/card_widgets.hpp"
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/tooltips.hpp"
#include "parlor/catan/figures.hpp"
#include "scene/seat_look.hpp"

namespace parlor::catan {
namespace {

using ui::Font;
using ui::Rect;
using ui::Tone;
namespace color = ui::color;

constexpr float palette_gap = 4;
constexpr float least_palette_card = 40;
constexpr float palette_card = 54;
constexpr float rate_height = 22;
constexpr int rivals_in_a_row = 3;

int rate_for(const PanelContext& context, Resource give) {
    return best_rate(context.game.rules.island, context.shown.players[context.shown.turn].buildings(), give);
}

BankPlan checked_plan(const PanelContext& context, const Deal& deal) {
    if (!context.busy().empty()) return {.refusal = context.busy()};
    BankPlan plan = plan_with_bank(context.game, context.shown, deal.terms, deal.open);
    for (const Action& trade : plan.trades) {
        if (plan.refusal.empty()) plan.refusal = context.refusal(trade);
    }
    return plan;
}

/// Each button puts in as many cards as the bank wants for one.
void draw_rates(PanelContext& context, Rect row, Deal& deal) {
    for (const Resource give : resources) {
        const int rate = rate_for(context, give);
        const int to_next_lot = rate - deal.terms.give[give] % rate;
        const Message tip = tooltip::trade_rate(rate, give);
        const bool too_few =
            deal.terms.give[give] + to_next_lot > context.spendable(context.shown.turn)[give];
        const Rect rect = row.column(position_of(give), kind_count + 1, palette_gap);
        const Message label = msg_in("trade rate", "{cards}:1", {{"cards", rate}});
        const ui::Touch touch = ui::touch(context.kit, resource_id("rate", give), rect, label,
                                          too_few ? sentences({tip, refusals::too_few_for_rate}) : Message{});
        if (touch.hovered) ui::tooltip(context.kit, tip);
        // A rate is worth reading even while it cannot be paid.
        const ui::Color ink = rate < rate_without_harbor ? color::accent
                              : too_few                  ? color::muted
                                                         : color::text;
        ui::fill(context.kit, rect,
                 too_few ? color::well : ui::mix(color::raised, ink, 0.08F + 0.16F * touch.warmth),
                 rate_height / 2);
        ui::text(context.kit, rect, label, {Font::label, ink, ui::Align::centre});
        if (touch.clicked) put_in(context, deal, &Terms::give, give, to_next_lot);
    }
    ui::text(context.kit, row.column(kind_count, kind_count + 1, palette_gap), ui::icon::bank,
             {Font::caption, color::muted, ui::Align::centre});
}

/// The cards that can be put on one side of a deal. Only an offer has "any card" and the bank's rates.
void add_palette(PanelContext& context, scene::Sheet& sheet, Deal& deal, OpenSide side, Seat seat,
                 bool is_offer) {
    const bool gives = side == OpenSide::give;
    const float extra =
        caption_height + palette_gap / 2 + (gives && is_offer ? rate_height + palette_gap : 0);
    sheet.elastic_row(least_palette_card + extra, palette_card + extra, [=, &context, &deal](Rect rect) {
        ui::text(context.kit, rect.cut_top(caption_height, palette_gap / 2),
                 gives ? msg("Add to what you give") : msg("Add to what you get"),
                 {Font::caption, color::muted});
        const Rect rates = gives && is_offer ? rect.cut_bottom(rate_height, palette_gap) : Rect{};
        const std::string id = gives ? "give" : "get";
        Cards Terms::* const cards = gives ? &Terms::give : &Terms::get;
        const Cards most = gives ? context.spendable(seat) : context.game.rules.supplies.bank;
        const int columns = kind_count + (is_offer ? 1 : 0);
        for (const Resource kind : resources) {
            const Phrase beyond = gives ? refusals::no_more_in_hand : refusals::no_more_in_game;
            if (card_button(context, resource_id(id, kind),
                            rect.column(position_of(kind), columns, palette_gap), kind,
                            (deal.terms.*cards)[kind] >= most[kind] ? beyond : Phrase{}))
                put_in(context, deal, cards, kind);
        }
        if (!is_offer) return;
        const Rect last = rect.column(kind_count, columns, palette_gap);
        const Message refusal = context.shown.partners_part   ? refusals::bank_needs_names
                                : deal.open != OpenSide::none ? refusals::one_open_card
                                                              : Phrase{};
        if (card_button(context, id + ".any", last, std::nullopt, refusal)) deal.open = side;
        if (refusal.empty() && ui::hovering(context.kit, last)) ui::tooltip(context.kit, tooltip::any_card());
        if (gives) draw_rates(context, rates, deal);
    });
}

void draw_rival_to_ask(PanelContext& context, Rect rect, Seat rival) {
    SeatSet& left_out = context.panels.input.left_out;
    const SeatSetup& seat = context.game.seating[rival];
    const bool out = left_out.contains(rival);
    const ui::Touch touch =
        ui::touch(context.kit, fmt::format("ask.{}", index(rival)), rect, verbatim(seat.name));
    scene::draw_avatar(context.kit, context.stage.assets(), rect.inset(1 - touch.warmth), seat,
                       out ? 0.25F : 1);
    if (out) ui::text(context.kit, rect, ui::icon::close, {Font::strong, color::text, ui::Align::centre});
    if (touch.hovered) ui::tooltip(context.kit, tooltip::rival_to_ask(context.game, rival, out));
    if (touch.clicked) left_out = out ? left_out - SeatSet{rival} : left_out | SeatSet{rival};
}

/// A rival at this screen can take the draft as it lies: it is offered to them, accepted and confirmed.
void draw_handshake(PanelContext& context, Rect rect, const Deal& deal, Seat rival) {
    const Action offer = Action::offer(deal.terms, {rival}, deal.open);
    const Message refusal =
        deal.open == OpenSide::none ? context.refusal(offer) : refusals::open_card_to_name;
    if (!ui::button(context.kit, fmt::format("accept.{}", index(rival)), rect,
                    msg_in("accepts a trade", "Deal"),
                    {.refusal = refusal, .tip = tooltip::handshake(context.game, rival)}))
        return;
    context.choose(offer);
    context.panels.haggle.replies[rival] = Action{Verb::accept};
    context.panels.haggle.closing = Action::confirm(rival);
}

void add_rivals(PanelContext& context, scene::Sheet& sheet, const Deal& deal) {
    if (context.shown.partners_part) {
        return sheet.row(2 * caption_height, [&context](Rect row) {
            ui::text_in_one_or_two_lines(context.kit, row, context.refusal(Verb::offer),
                                         {Font::caption, color::muted});
        });
    }
    const SeatSet rivals = context.shown.rivals_of(context.shown.turn);
    if (!rivals.meets(context.game.seating.local)) {
        return sheet.row(ui::small_height, [&context, rivals](Rect row) {
            const float apart = rivals.size() > rivals_in_a_row ? 2 : ui::gap;
            Rect faces =
                row.cut_right((row.height + apart) * static_cast<float>(rivals.size()) - apart, ui::gap);
            ui::text_in_one_or_two_lines(context.kit, row, msg("Whom to ask"), {Font::caption, color::muted});
            for (const Seat rival : rivals)
                draw_rival_to_ask(context, faces.cut_left(faces.height, apart), rival);
        });
    }
    const int columns = std::min(rivals.size(), rivals_in_a_row);
    for (int first = 0; first < rivals.size(); first += columns) {
        sheet.row(ui::small_height, [=, &context, &deal](Rect row) {
            for (int at = first; at < std::min(first + columns, rivals.size()); ++at) {
                const Seat rival = rivals.nth(at);
                Rect cell = row.column(at - first, columns, palette_gap);
                draw_rival_to_ask(context, cell.cut_left(cell.height, 1), rival);
                if (context.game.human(rival)) draw_handshake(context, cell, deal, rival);
            }
        });
    }
}

void draw_bank_and_offer(PanelContext& context, Rect row, const Deal& deal) {
    const BankPlan plan = checked_plan(context, deal);
    if (ui::button(context.kit, "bank_trade", row.column(0, 2), ui::with_icon(ui::icon::bank, msg("Bank")),
                   {Tone::primary, plan.refusal}) &&
        context.chosen.empty())
        context.chosen = plan.trades;
    const SeatSet to = context.shown.rivals_of(context.shown.turn) - context.panels.input.left_out;
    const Action offer = Action::offer(deal.terms, to, deal.open);
    if (ui::button(context.kit, "offer", row.column(1, 2), msg_in("verb", "Offer"),
                   {plan.refusal.empty() ? Tone::plain : Tone::primary,
                    to.empty() ? refusals::nobody_asked : context.refusal(offer)}))
        context.choose(offer);
}

}  // namespace

void add_draft(PanelContext& context, scene::Sheet& sheet) {
    PendingInput& input = context.panels.input;
    const Seat seat = context.shown.turn;
    Deal& deal = *input.draft;
    add_header(context, sheet, seat, msg_in("heading", "Trade"));
    add_deal(context, sheet, deal, seat, true, &deal);
    add_refusers(context, sheet, input.refusers);
    add_palette(context, sheet, deal, OpenSide::give, seat, true);
    add_palette(context, sheet, deal, OpenSide::get, seat, true);
    add_rivals(context, sheet, deal);
    sheet.main_row([&context, &deal](Rect rect) { draw_bank_and_offer(context, rect, deal); });
    sheet.second_row([&context](Rect rect) {
        if (ui::button(context.kit, "back", rect, msg("Close"))) context.panels.input = {};
    });
}

void add_counter(PanelContext& context, scene::Sheet& sheet) {
    Haggle& haggle = context.panels.haggle;
    const Seat seat = haggle.countering;
    const bool fills_in = context.shown.bargain.open != OpenSide::none;
    sheet.header(context.game.seating[seat], fills_in ? msg("Name the open card") : msg("Your terms"));
    add_deal(context, sheet, haggle.counter, seat, true, &haggle.counter);
    add_palette(context, sheet, haggle.counter, OpenSide::give, seat, false);
    add_palette(context, sheet, haggle.counter, OpenSide::get, seat, false);
    sheet.main_row([&context, &haggle, seat](Rect rect) {
        const Action counter = Action::counter(haggle.counter.terms);
        if (!ui::button(context.kit, "send", rect, msg("Offer these terms"),
                        {Tone::primary, context.refusal_of_reply(seat, counter)}))
            return;
        haggle.replies[seat] = counter;
        haggle.countering = Seat::none;
    });
    sheet.second_row([&context, &haggle](Rect rect) {
        if (ui::button(context.kit, "back", rect, msg("Back"))) haggle.countering = Seat::none;
    });
}

}  // namespace parlor::catan
