#include "monopoly/rules/limits.hpp"
#include "monopoly/table/panels/panels.hpp"
#include "monopoly/table/panels/prompt_sheet.hpp"
#include "monopoly/text/prompts.hpp"
#include "monopoly/text/tooltips.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;
using ui::Tone;

Message pay_label(Money amount) {
    return msg("Pay {amount}", {{"amount", dollars(amount)}});
}

void confirm_button(PanelContext& context, const char* id, Rect rect, const Message& label, Verb verb,
                    Tone tone, const Message& tip = {}) {
    if (ui::button(context.kit, id, rect, label, {tone, context.refusal({verb}), tip}))
        context.panels.confirming = verb;
}

/// Adds Roll or End turn, and what can be done first. Only these two answer to the space bar, so that it can
/// never spend anything.
void add_routine_rows(PanelContext& context, PromptSheet& sheet, const char* id, const Message& label,
                      Verb verb) {
    context.highlighted |= deeds_open_to(context.game.rules, context.live, Verb::build);
    sheet.main_row([&context, &sheet, id, label, verb](Rect rect) {
        context.button(id, rect, label, {verb}, sheet.main_tone());
        // With a popover open, the space bar is for the button that has the focus there.
        if (!context.panels.popover && context.refusal({verb}).empty() &&
            ui::take_key(context.kit, ui::Key::space))
            context.chosen = {{verb}};
    });
    sheet.second_row([&](Rect rect) {
        const Rect flag = rect.cut_right(ui::small_height, narrow_gap);
        sheet.manage_button(rect.column(0, 2), msg("Properties"));
        sheet.trade_button(rect.column(1, 2));
        confirm_button(context, "resign", flag, ui::icon::flag, Verb::resign, Tone::quiet, msg("Resign"));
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
    if (player.in_jail) {
        sheet.row(ui::small_height, [&context](Rect rect) {
            context.button("pay_fine", rect.column(0, 2), pay_label(context.game.rules.options.jail_fine),
                           {Verb::pay_fine});
            context.button("use_jail_card", rect.column(1, 2), msg("Use a jail card"), {Verb::use_jail_card});
        });
    }
    add_routine_rows(context, sheet, "roll", player.in_jail ? msg("Roll for doubles") : msg("Roll the dice"),
                     Verb::roll);
}

void add_end_turn(PanelContext& context, PromptSheet& sheet, Seat seat) {
    sheet.header(seat, msg("Anything else?"));
    sheet.words(end_turn_prompt(context.game, context.live));
    add_routine_rows(context, sheet, "end_turn", msg("End turn"), Verb::end_turn);
}

void add_buy(PanelContext& context, PromptSheet& sheet, Seat seat, Square square) {
    const Money price = context.game.rules.board[square].price;
    const Player& player = context.live.players[seat];
    sheet.header(seat, msg("Buy this deed?"));
    sheet.deed(square);
    sheet.words(buy_prompt(context.game, context.live, square));
    if (player.cash < price && !player.deeds.empty())
        sheet.row(ui::small_height, [&sheet, price](Rect rect) { sheet.raise_button(rect, price); });
    sheet.main_row([&context, &sheet, price](Rect rect) {
        context.button("buy", rect, msg("Buy for {price}", {{"price", dollars(price)}}), {Verb::buy},
                       sheet.main_tone());
    });
    sheet.second_row([&](Rect rect) {
        const bool auctions = context.game.rules.options.auctions;
        context.button("decline", rect.column(0, 2), auctions ? msg_in("button", "Auction") : msg("Decline"),
                       {Verb::decline}, Tone::plain, tooltip::decline(context.game.rules.options));
        sheet.manage_button(rect.column(1, 2), msg("Properties"));
    });
}

void add_debt(PanelContext& context, PromptSheet& sheet, const Payment& debt) {
    const Rules& rules = context.game.rules;
    const bool must_raise = context.live.players[debt.payer].cash < debt.amount;
    if (must_raise) {
        for (const Verb verb : {Verb::mortgage, Verb::sell_building})
            context.highlighted |= deeds_open_to(rules, context.live, verb);
    }
    sheet.header(debt.payer, msg("You are in debt"));
    sheet.words(sentences({debt_prompt(context.game, debt), debt_outlook(rules, context.live, debt)}));
    sheet.row(ui::small_height, [&context, &sheet, debt, must_raise](Rect rect) {
        sheet.raise_button(rect.column(0, 2), debt.amount, must_raise ? sheet.main_tone() : Tone::plain);
        confirm_button(context, "declare_bankruptcy", rect.column(1, 2), msg("Go bankrupt"),
                       Verb::declare_bankruptcy, Tone::danger);
    });
    sheet.main_row([&context, &sheet, debt](Rect rect) {
        context.button("pay_debt", rect, pay_label(debt.amount), {Verb::pay_debt}, sheet.main_tone());
    });
    sheet.second_row([&sheet](Rect rect) {
        sheet.manage_button(rect.column(0, 2), msg("Sell or mortgage"));
        sheet.trade_button(rect.column(1, 2));
    });
}

void add_lift(PanelContext& context, PromptSheet& sheet, const task::Lift& lift) {
    sheet.header(lift.seat, msg("Lift the mortgages?"));
    sheet.words(lift_prompt(lift));
    context.highlighted |= lift.deeds;
    sheet.deeds_with_buttons(lift.deeds, 1, [&context](Rect rect, Square deed) {
        context.property_button(rect, Verb::unmortgage, deed);
    });
    sheet.main_row(
        [&](Rect rect) { context.button("done", rect, msg("Done"), {Verb::done}, sheet.main_tone()); });
    sheet.second_row([&sheet](Rect rect) { sheet.manage_button(rect, msg("Raise cash")); });
}

void add_card_to_read(PanelContext& context, PromptSheet& sheet, const event::CardDrawn& card) {
    sheet.header(card.seat, msg("A card from {deck}", {{"deck", context.game.deck_name(card.drawn.deck)}}));
    sheet.main_row([&context](Rect rect) {
        const bool pressed = ui::button(context.kit, "continue", rect, msg("Continue"),
                                        {Tone::primary, context.paused ? context.busy() : Message{}});
        if (pressed || (!context.paused && (ui::take_key(context.kit, ui::Key::space) ||
                                            ui::table_pointer(context.kit).clicked))) {
            ui::change_meaning(context.kit);
            context.timeline.release();
        }
    });
}

/// A bot is too quick for there to be anything to show.
bool is_deciding_elsewhere(const PanelContext& context) {
    const Seating& seating = context.game.seating;
    const Seat turn = context.shown.turn;
    return seating.online && context.timeline.idle() && !seating.local.contains(turn) &&
           !seating[turn].controller.is_bot();
}

/// Says whose move it is, while events play or someone else decides. The table tells the rest.
void add_commentary(PanelContext& context, PromptSheet& sheet) {
    const TableView& state = context.shown;
    const auto* trade = state.waiting_for<task::Trade>();
    const auto* move = showing<event::Moved>(context.timeline.current());
    if (context.panels.remark && state.winner == Seat::none) sheet.remark(*context.panels.remark);
    if (state.winner != Seat::none) {
        sheet.header(state.winner, msg("Winner"));
    } else if (trade != nullptr && !context.game.between_bots(trade->offer)) {
        sheet.header(trade->offer.to, msg("Considering an offer"));
    } else if (const auto* debt = state.waiting_for<task::Debt>()) {
        sheet.header(debt->payment.payer,
                     msg("Raising {amount}", {{"amount", dollars(debt->payment.amount)}}));
    } else if (const auto* buy = state.waiting_for<task::Buy>();
               buy != nullptr && is_deciding_elsewhere(context)) {
        sheet.header(state.turn, msg("Deciding whether to buy"));
        sheet.deed(buy->square);
    } else if (move != nullptr && move->by == event::Moved::By::bonus) {
        sheet.header(move->seat, msg("Bonus move"));
    } else if (context.thinker != Seat::none) {
        sheet.header(context.thinker, msg("Thinking…"));
    } else if (state.players[state.turn].bankrupt()) {
        sheet.header(state.turn, msg("Leaving the game"));
    } else {
        sheet.header(state.turn, context.game.is_local(state.turn) ? msg("Your turn") : msg("Taking a turn"));
    }
}

void add_question(PanelContext& context, PromptSheet& sheet, Seat seat) {
    const TableView& state = context.live;
    if (context.panels.draft) return add_draft(context, sheet);
    if (context.panels.remark) sheet.remark(*context.panels.remark);
    switch (prompt(state)) {
        case Prompt::roll: add_roll(context, sheet, seat); break;
        case Prompt::buy: add_buy(context, sheet, seat, state.waiting_for<task::Buy>()->square); break;
        case Prompt::bid: add_auction(context, sheet, *state.waiting_for<task::Auction>()); break;
        case Prompt::debt: add_debt(context, sheet, state.waiting_for<task::Debt>()->payment); break;
        case Prompt::trade: add_answers(context, sheet, *state.waiting_for<task::Trade>()); break;
        case Prompt::lift: add_lift(context, sheet, *state.waiting_for<task::Lift>()); break;
        case Prompt::move: add_move(context, sheet, seat); break;
        default: add_end_turn(context, sheet, seat);
    }
}

}  // namespace

void draw_prompt(PanelContext& context, Rect& column) {
    PromptSheet sheet(context, column.width);
    if (const std::optional<Seat> seat = context.asked()) {
        sheet.offer_hint(context.hint, context.busy());
        add_question(context, sheet, *seat);
    } else if (const auto* auction = context.shown.waiting_for<task::Auction>()) {
        add_auction(context, sheet, *auction);
    } else if (context.timeline.held()) {
        add_card_to_read(context, sheet, std::get<event::CardDrawn>(context.timeline.current()->event));
    } else {
        add_commentary(context, sheet);
    }
    sheet.draw(column);
}

}  // namespace parlor::monopoly
