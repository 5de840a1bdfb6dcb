#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/rules/limits.hpp"
#include "monopoly/table/panels/panels.hpp"
#include "monopoly/table/panels/prompt_sheet.hpp"
#include "monopoly/text/wording.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/focus.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;
using ui::Tone;

/// Roll or End turn. Only these answer to the space bar, so that it can never spend anything.
void add_routine_button(PanelContext& context, PromptSheet& sheet, const char* id, const char* label,
                        Verb verb) {
    sheet.row(ui::button_height, [&context, id, label, verb](Rect rect) {
        const bool drafting = context.panels.draft.has_value();
        context.button(id, rect, label, {verb}, drafting ? Tone::plain : Tone::primary);
        if (!drafting && context.refusal({verb}).empty() && ui::take_key(context.kit, ui::Key::space))
            context.chosen = {{verb}};
    });
}

void confirm_button(PanelContext& context, const char* id, Rect rect, const char* label, Verb verb,
                    Tone tone) {
    if (ui::button(context.kit, id, rect, label, {tone, context.refusal({verb})}))
        context.panels.confirming = verb;
}

void add_turn_tools(PanelContext& context, PromptSheet& sheet) {
    sheet.row(ui::small_height, [&](Rect rect) {
        confirm_button(context, "resign", rect.cut_right(64, ui::gap), "Resign", Verb::resign, Tone::quiet);
        sheet.manage_button(rect.cut_left(120, ui::gap), "Properties");
        sheet.trade_button(rect);
    });
}

/// Points out a chance to build, which is easy to miss.
std::string with_building_hint(const PanelContext& context, std::string text) {
    const Square street = buildable_street(context.game.rules, context.live, context.live.turn);
    if (street == no_square) return text;
    return fmt::format("You can build on the {} group, under Properties.", context.game.group(street).name);
}

void add_roll(PanelContext& context, PromptSheet& sheet, Seat seat) {
    const Player& player = context.live.players[seat];
    if (!player.in_jail) {
        const int doubles = context.live.doubles;
        sheet.header(seat, doubles > 0 ? "Doubles: roll again" : "Your turn");
        sheet.words(doubles == doubles_to_jail - 1
                        ? "Careful: a third double in a row sends you to jail."
                        : with_building_hint(
                              context, fmt::format("You are on {}.", context.game.place(player.square))),
                    2);
        add_routine_button(context, sheet, "roll", "Roll the dice", Verb::roll);
    } else {
        sheet.header(seat, fmt::format("In jail: try {} of {}", player.jail_turns + 1, rolls_in_jail));
        sheet.words(player.jail_turns + 1 < rolls_in_jail
                        ? "Doubles set you free. Or leave now, and roll as usual."
                        : fmt::format("If this roll is no double, you pay {} and move by it.",
                                      dollars_text(fine_for_jail)),
                    2);
        add_routine_button(context, sheet, "roll", "Roll for doubles", Verb::roll);
        sheet.row(ui::small_height, [&context](Rect rect) {
            context.button("pay_fine", rect.column(0, 2), "Pay " + dollars_text(fine_for_jail),
                           {Verb::pay_fine});
            context.button("use_jail_card", rect.column(1, 2), "Use a jail card", {Verb::use_jail_card});
        });
    }
    add_turn_tools(context, sheet);
}

void add_end_turn(PanelContext& context, PromptSheet& sheet, Seat seat) {
    sheet.header(seat, "Anything else?");
    sheet.words(with_building_hint(context, "Trade or manage your properties, or pass the dice on."), 2);
    add_routine_button(context, sheet, "end_turn", "End turn", Verb::end_turn);
    add_turn_tools(context, sheet);
}

void add_buy(PanelContext& context, PromptSheet& sheet, Seat seat, Square square) {
    const Money price = context.game.rules.board[square].price;
    const Player& player = context.live.players[seat];
    const SquareSet group = context.game.rules.board.group_of(square);
    sheet.header(seat, "Buy this deed?");
    sheet.deed(square);
    const int owned = (group & player.deeds).size();
    sheet.words(player.cash < price ? fmt::format("You are {} short.", dollars_text(price - player.cash))
                                    : fmt::format("You own {} of the {} in this group.",
                                                  owned == 0 ? "none" : std::to_string(owned), group.size()));
    sheet.row(ui::button_height, [&context, price](Rect rect) {
        const bool auctions = context.game.rules.options.auctions;
        context.button("decline", rect.cut_right(104, ui::gap), auctions ? "Auction" : "Decline",
                       {Verb::decline}, Tone::plain,
                       auctions ? "Everyone may bid for it, you too." : "It stays with the Bank.");
        context.button("buy", rect, "Buy for " + dollars_text(price), {Verb::buy}, Tone::primary);
    });
    if (!player.deeds.empty()) sheet.raising(price);
}

/// `most` is the cash that selling and mortgaging everything would leave.
std::string way_out(Money debt, Money cash, Money most) {
    if (cash >= debt) return "You have raised enough.";
    if (most >= debt) return fmt::format("You need {} more.", dollars_text(debt - cash));
    if (most == cash) return "You have nothing left to sell or mortgage. A trade is your last chance.";
    return fmt::format("You can raise only {}. A trade is your last chance.", dollars_text(most));
}

void add_debt(PanelContext& context, PromptSheet& sheet, const Payment& debt) {
    const Money cash = context.live.players[debt.payer].cash;
    const Money most = raisable(context.game.rules, context.live, debt.payer);
    sheet.header(debt.payer, "You are in debt");
    sheet.words(fmt::format("You owe {} {} for {}.", context.game.name(debt.payee), dollars_text(debt.amount),
                            purpose(context.game, debt)));
    sheet.words(way_out(debt.amount, cash, most));
    sheet.row(ui::button_height, [&context, debt](Rect rect) {
        context.button("pay_debt", rect, "Pay " + dollars_text(debt.amount), {Verb::pay_debt},
                       context.panels.draft ? Tone::plain : Tone::primary);
    });
    const bool must_raise = cash < debt.amount && !context.panels.draft;
    sheet.raising(debt.amount, must_raise ? Tone::primary : Tone::plain);
    sheet.row(ui::small_height, [&](Rect rect) {
        sheet.trade_button(rect.column(0, 2));
        confirm_button(context, "declare_bankruptcy", rect.column(1, 2), "Go bankrupt",
                       Verb::declare_bankruptcy, Tone::danger);
    });
}

void add_lift(PanelContext& context, PromptSheet& sheet, const task::Lift& lift) {
    constexpr float row = ui::small_height + 4;
    sheet.header(lift.seat, "Mortgaged deeds received");
    sheet.words(
        lift.deeds.empty()
            ? "They are all lifted."
            : "You have paid their fee. Lift them now, or pay the fee again when you lift them later.");
    const float height = row * static_cast<float>(lift.deeds.size());
    if (height > 0) {
        sheet.elastic_row(row, std::min(height, 7.5F * row), [&context, lift, height](Rect rect) {
            ui::scroll(context.kit, "lift", rect, height, false, [&](Rect list) {
                for (const Square deed : lift.deeds) {
                    const Rect line = list.cut_top(ui::small_height, 4);
                    if (ui::hovering(context.kit, line)) context.hovered = deed;
                    context.button(
                        fmt::format("lift.{}", deed), line,
                        fmt::format("Lift {} for {}", context.game.place(deed),
                                    dollars_text(lift_cost(context.game.rules, context.shown, deed))),
                        {Verb::unmortgage, deed});
                }
            });
        });
    }
    sheet.row(ui::button_height, [&](Rect rect) {
        sheet.manage_button(rect.column(0, 2), "Raise cash");
        context.button("done", rect.column(1, 2), "Done", {Verb::done}, Tone::primary);
    });
}

void add_offer(PanelContext& context, PromptSheet& sheet, const Offer& offer) {
    if (!context.panels.draft) context.lit = context.lit | offer.give.deeds | offer.get.deeds;
    sheet.header(offer.to, context.asked() ? "An offer for you" : "Is weighing an offer");
    for (const Offer& side : {offer, offer.turned_round()}) {
        const std::string effects = consequences(context.game, context.shown, side.from, side.give, side.get);
        const std::string name = context.game.name(side.from);
        sheet.words(fmt::format("{} gives {}.", name, describe(context.game, context.shown, side.give)) +
                    (effects.empty() ? "" : fmt::format(" {} {}.", name, effects)));
    }
}

void add_answers(PanelContext& context, PromptSheet& sheet, const task::Trade& trade) {
    add_offer(context, sheet, trade.offer);
    if (context.panels.draft) return;
    // Accept is never the primary button: Enter, pressed for a roll, must not sign a deal.
    sheet.row(ui::button_height, [&context](Rect rect) {
        ui::prefer_focus(context.kit, "reject");
        context.button("reject", rect.column(0, 2), "Reject", {Verb::reject});
        context.button("accept", rect.column(1, 2), "Accept", {Verb::accept});
    });
    sheet.row(ui::small_height, [&context, trade](Rect rect) {
        const Message refusal = trade.counters_left > 0 ? context.busy() : context.refusal({Verb::counter});
        if (ui::button(context.kit, "trade", rect, "Counter", {.refusal = refusal, .key = ui::Key::t}))
            context.open_trade(trade.offer.turned_round());
    });
}

void add_peek(PanelContext& context, PromptSheet& sheet) {
    sheet.row(ui::small_height, [&context](Rect rect) {
        bool& peeking = context.panels.peeking;
        if (ui::button(context.kit, "peek", rect, peeking ? "Back to the offer" : "Look at the board") ||
            (peeking && ui::take_key(context.kit, ui::Key::escape)))
            peeking = !peeking;
    });
    if (context.panels.peeking)
        sheet.words("The deeds on offer are lit. Click one to add it, or to take it out.");
}

/// While events play or a bot decides: who, and what about.
void add_onlooking(PanelContext& context, PromptSheet& sheet) {
    const TableView& state = context.shown;
    Timeline& timeline = context.timeline;
    const Moment* moment = timeline.current();
    if (state.winner != Seat::none) {
        sheet.header(state.winner, "Has won the game");
    } else if (const auto* card = showing<event::CardDrawn>(moment)) {
        sheet.header(card->seat,
                     fmt::format("Draws a {} card", context.game.edition.theme.deck(card->drawn.deck).name));
        if (!timeline.held()) return;
        sheet.words("Read your card, then go on.", 2);
        sheet.row(ui::button_height, [&context, &timeline](Rect rect) {
            const bool pressed = ui::button(context.kit, "continue", rect, "Continue",
                                            {Tone::primary, context.paused ? context.busy() : ""});
            if (pressed || (!context.paused && (ui::take_key(context.kit, ui::Key::space) ||
                                                ui::table_pointer(context.kit).clicked)))
                timeline.release();
        });
    } else if (const auto* bought = showing<event::Bought>(moment)) {
        sheet.header(bought->seat, bought->at_auction ? "Wins the auction" : "Buys a deed");
        sheet.deed(bought->square);
    } else if (const auto* trade = state.waiting_for<task::Trade>()) {
        add_offer(context, sheet, trade->offer);
    } else if (const auto* debt = state.waiting_for<task::Debt>()) {
        sheet.header(debt->payment.payer, "Must raise " + dollars_text(debt->payment.amount));
    } else if (state.players[state.turn].bankrupt()) {
        sheet.header(state.turn, "Is out of the game");
    } else {
        const bool rolling = showing<event::Rolled>(moment) != nullptr && !moment->contacted;
        const bool moving = !rolling && (showing<event::Rolled>(moment) != nullptr ||
                                         showing<event::Moved>(moment) != nullptr);
        sheet.header(state.turn, rolling  ? "Is rolling"
                                 : moving ? fmt::format("Rolled {}", state.dice.sum())
                                          : "Is playing");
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
    } else if (lift != nullptr && context.game.human(lift->seat)) {
        add_lift(context, sheet, *lift);
    } else {
        add_onlooking(context, sheet);
    }
    sheet.draw(column);
}

}  // namespace parlor::monopoly
