#include <fmt/core.h>

#include "monopoly/rules/limits.hpp"
#include "monopoly/table/panels/panels.hpp"
#include "monopoly/table/panels/prompt_sheet.hpp"
#include "monopoly/text/prompts.hpp"
#include "monopoly/text/tooltips.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/focus.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;
using ui::Tone;

Message pay_label(Money amount) {
    return msg("Pay {amount}", {{"amount", dollars(amount)}});
}

/// Adds Roll or End turn. Only these answer to the space bar, so that it can never spend anything.
void add_routine_button(PanelContext& context, PromptSheet& sheet, const char* id, const Message& label,
                        Verb verb) {
    sheet.row(ui::button_height, [&context, id, label, verb](Rect rect) {
        const bool drafting = context.panels.draft.has_value();
        context.button(id, rect, label, {verb}, drafting ? Tone::plain : Tone::primary);
        if (!drafting && context.refusal({verb}).empty() && ui::take_key(context.kit, ui::Key::space))
            context.chosen = {{verb}};
    });
}

void confirm_button(PanelContext& context, const char* id, Rect rect, const Message& label, Verb verb,
                    Tone tone) {
    if (ui::button(context.kit, id, rect, label, {tone, context.refusal({verb})}))
        context.panels.confirming = verb;
}

void add_turn_tools(PanelContext& context, PromptSheet& sheet) {
    sheet.row(ui::small_height, [&](Rect rect) {
        confirm_button(context, "resign", rect.cut_right(64, ui::gap), msg("Resign"), Verb::resign,
                       Tone::quiet);
        sheet.manage_button(rect.cut_left(120, ui::gap), msg("Properties"));
        sheet.trade_button(rect);
    });
}

void add_roll(PanelContext& context, PromptSheet& sheet, Seat seat) {
    const Player& player = context.live.players[seat];
    if (player.in_jail) {
        sheet.header(seat, msg("In jail: try {attempt} of {attempts}",
                               {{"attempt", player.jail_turns + 1}, {"attempts", rolls_in_jail}}));
    } else {
        sheet.header(seat, context.live.doubles > 0 ? msg("Doubles: roll again") : msg("Your turn"));
    }
    sheet.words(roll_prompt(context.game, context.live));
    add_routine_button(context, sheet, "roll",
                       player.in_jail ? msg("Roll for doubles") : msg("Roll the dice"), Verb::roll);
    if (player.in_jail) {
        sheet.row(ui::small_height, [&context](Rect rect) {
            context.button("pay_fine", rect.column(0, 2), pay_label(fine_for_jail), {Verb::pay_fine});
            context.button("use_jail_card", rect.column(1, 2), msg("Use a jail card"), {Verb::use_jail_card});
        });
    }
    add_turn_tools(context, sheet);
}

void add_end_turn(PanelContext& context, PromptSheet& sheet, Seat seat) {
    sheet.header(seat, msg("Anything else?"));
    sheet.words(end_turn_prompt(context.game, context.live));
    add_routine_button(context, sheet, "end_turn", msg("End turn"), Verb::end_turn);
    add_turn_tools(context, sheet);
}

void add_buy(PanelContext& context, PromptSheet& sheet, Seat seat, Square square) {
    const Money price = context.game.rules.board[square].price;
    const Player& player = context.live.players[seat];
    sheet.header(seat, msg("Buy this deed?"));
    sheet.deed(square);
    sheet.words(buy_prompt(context.game, context.live, square));
    sheet.row(ui::button_height, [&context, price](Rect rect) {
        const bool auctions = context.game.rules.options.auctions;
        context.button("decline", rect.cut_right(104, ui::gap),
                       auctions ? msg_in("button", "Auction") : msg("Decline"), {Verb::decline}, Tone::plain,
                       auctions ? tooltip::send_to_auction : tooltip::decline);
        context.button("buy", rect, msg("Buy for {price}", {{"price", dollars(price)}}), {Verb::buy},
                       Tone::primary);
    });
    if (!player.deeds.empty()) sheet.raising(price);
}

void add_debt(PanelContext& context, PromptSheet& sheet, const Payment& debt) {
    const Money cash = context.live.players[debt.payer].cash;
    sheet.header(debt.payer, msg("You are in debt"));
    sheet.words(debt_prompt(context.game, debt));
    sheet.words(debt_outlook(context.game.rules, context.live, debt));
    sheet.row(ui::button_height, [&context, debt](Rect rect) {
        context.button("pay_debt", rect, pay_label(debt.amount), {Verb::pay_debt},
                       context.panels.draft ? Tone::plain : Tone::primary);
    });
    const bool must_raise = cash < debt.amount && !context.panels.draft;
    sheet.raising(debt.amount, must_raise ? Tone::primary : Tone::plain);
    sheet.row(ui::small_height, [&](Rect rect) {
        sheet.trade_button(rect.column(0, 2));
        confirm_button(context, "declare_bankruptcy", rect.column(1, 2), msg("Go bankrupt"),
                       Verb::declare_bankruptcy, Tone::danger);
    });
}

void add_lift(PanelContext& context, PromptSheet& sheet, const task::Lift& lift) {
    constexpr float row = ui::small_height + narrow_gap;
    sheet.header(lift.seat, msg("Lift the mortgages?"));
    sheet.words(lift_prompt(lift));
    const float height = row * static_cast<float>(lift.deeds.size());
    if (height > 0) {
        sheet.elastic_row(row, std::min(height, 7.5F * row), [&context, lift, height](Rect rect) {
            ui::scroll(context.kit, "lift", rect, height, false, [&](Rect list) {
                for (const Square deed : lift.deeds) {
                    const Rect line = list.cut_top(ui::small_height, narrow_gap);
                    if (ui::hovering(context.kit, line)) context.hovered = deed;
                    context.button(
                        fmt::format("lift.{}", deed), line,
                        msg("{deed}: lift for {cost}",
                            {{"deed", context.game.square_name(deed)},
                             {"cost", dollars(lift_cost(context.game.rules, context.shown, deed))}}),
                        {Verb::unmortgage, deed});
                }
            });
        });
    }
    sheet.row(ui::button_height, [&](Rect rect) {
        sheet.manage_button(rect.column(0, 2), msg("Raise cash"));
        context.button("done", rect.column(1, 2), msg("Done"), {Verb::done}, Tone::primary);
    });
}

void add_offer(PanelContext& context, PromptSheet& sheet, const Offer& offer) {
    if (!context.panels.draft) context.highlighted = context.highlighted | offer.give.deeds | offer.get.deeds;
    sheet.header(offer.to, context.asked() ? msg("An offer for you") : msg("Considering an offer"));
    for (const Offer& side : {offer, offer.turned_round()})
        sheet.words(side_of_offer(context.game, context.shown, side));
}

void add_answers(PanelContext& context, PromptSheet& sheet, const task::Trade& trade) {
    add_offer(context, sheet, trade.offer);
    if (context.panels.draft) return;
    // Accept is never the primary button: Enter, pressed for a roll, must not sign a deal.
    sheet.row(ui::button_height, [&context](Rect rect) {
        ui::prefer_focus(context.kit, "reject");
        context.button("reject", rect.column(0, 2), msg("Reject"), {Verb::reject});
        context.button("accept", rect.column(1, 2), msg("Accept"), {Verb::accept});
    });
    sheet.row(ui::small_height, [&context, trade](Rect rect) {
        const Message refusal = trade.counters_left > 0 ? context.busy() : context.refusal({Verb::counter});
        if (ui::button(context.kit, "trade", rect, msg_in("answer to an offer", "Counter"),
                       {.refusal = refusal, .key = ui::Key::t}))
            context.open_trade(trade.offer.turned_round());
    });
}

void add_peek(PanelContext& context, PromptSheet& sheet) {
    sheet.row(ui::small_height, [&context](Rect rect) {
        bool& peeking = context.panels.peeking;
        if (ui::button(context.kit, "peek", rect,
                       peeking ? msg("Back to the offer") : msg("Look at the board")) ||
            (peeking && ui::take_key(context.kit, ui::Key::escape)))
            peeking = !peeking;
    });
    if (context.panels.peeking) sheet.words(board_picking_prompt);
}

/// Says who is doing what, while events play or a bot decides.
void add_commentary(PanelContext& context, PromptSheet& sheet) {
    const TableView& state = context.shown;
    Timeline& timeline = context.timeline;
    const Moment* moment = timeline.current();
    if (state.winner != Seat::none) {
        sheet.header(state.winner, msg("Winner"));
    } else if (const auto* card = showing<event::CardDrawn>(moment)) {
        sheet.header(card->seat, msg("Drawing from the {deck} deck",
                                     {{"deck", context.game.deck_name(card->drawn.deck)}}));
        if (!timeline.held()) return;
        sheet.words(card_prompt);
        sheet.row(ui::button_height, [&context, &timeline](Rect rect) {
            const bool pressed = ui::button(context.kit, "continue", rect, msg("Continue"),
                                            {Tone::primary, context.paused ? context.busy() : Message{}});
            if (pressed || (!context.paused && (ui::take_key(context.kit, ui::Key::space) ||
                                                ui::table_pointer(context.kit).clicked)))
                timeline.release();
        });
    } else if (const auto* bought = showing<event::Bought>(moment)) {
        sheet.header(bought->seat, bought->at_auction ? msg("Won the auction") : msg("Buying a deed"));
        sheet.deed(bought->square);
    } else if (const auto* trade = state.waiting_for<task::Trade>()) {
        add_offer(context, sheet, trade->offer);
    } else if (const auto* debt = state.waiting_for<task::Debt>()) {
        sheet.header(debt->payment.payer,
                     msg("Raising {amount}", {{"amount", dollars(debt->payment.amount)}}));
    } else if (state.players[state.turn].bankrupt()) {
        sheet.header(state.turn, msg("Leaving the game"));
    } else {
        const bool rolling = showing<event::Rolled>(moment) != nullptr && !moment->contacted;
        const bool moving = !rolling && (showing<event::Rolled>(moment) != nullptr ||
                                         showing<event::Moved>(moment) != nullptr);
        sheet.header(state.turn, rolling  ? msg("Rolling the dice")
                                 : moving ? msg("Rolled {total}", {{"total", state.dice.sum()}})
                                          : msg("Taking a turn"));
    }
}

void add_question(PanelContext& context, PromptSheet& sheet, Seat seat) {
    const TableView& state = context.live;
    switch (prompt(state)) {
        case Prompt::roll: add_roll(context, sheet, seat); break;
        case Prompt::buy: add_buy(context, sheet, seat, state.waiting_for<task::Buy>()->square); break;
        case Prompt::debt: add_debt(context, sheet, state.waiting_for<task::Debt>()->payment); break;
        case Prompt::trade: add_answers(context, sheet, *state.waiting_for<task::Trade>()); break;
        case Prompt::lift: add_lift(context, sheet, *state.waiting_for<task::Lift>()); break;
        default: add_end_turn(context, sheet, seat);
    }
}

}  // namespace

void draw_prompt(PanelContext& context, Rect& column) {
    PromptSheet sheet(context, column.width);
    if (context.asked()) sheet.offer_hint(context.hint, context.busy());
    const auto* lift = context.shown.waiting_for<task::Lift>();
    if (const auto* auction = context.shown.waiting_for<task::Auction>()) {
        add_auction(context, sheet, *auction);
    } else if (const std::optional<Seat> seat = context.asked()) {
        add_question(context, sheet, *seat);
        if (context.panels.draft) add_peek(context, sheet);
    } else if (lift != nullptr && context.game.is_local(lift->seat)) {
        add_lift(context, sheet, *lift);
    } else {
        add_commentary(context, sheet);
    }
    sheet.draw(column);
}

}  // namespace parlor::monopoly
