#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/rules/limits.hpp"
#include "monopoly/table/panels.hpp"
#include "monopoly/table/prompt_sheet.hpp"
#include "monopoly/table/wording.hpp"
#include "parlor/monopoly/figures.hpp"
#include "ui/focus.hpp"
#include "ui/input.hpp"
#include "ui/interact.hpp"

namespace parlor::monopoly {
namespace {

using ui::Rect;
using ui::Tone;

/// Roll or End turn. Only these answer to the space bar, so that it can never spend anything.
void add_routine_button(Desk& desk, PromptSheet& sheet, const char* id, const char* label, Verb verb) {
    sheet.row(ui::button_height, [&desk, id, label, verb](Rect rect) {
        const bool drafting = desk.panels.draft.has_value();
        desk.button(id, rect, label, {verb}, drafting ? Tone::plain : Tone::primary);
        if (!drafting && desk.refusal({verb}).empty() && ui::take_key(desk.kit, ui::Key::space))
            desk.chosen = {{verb}};
    });
}

void confirm_button(Desk& desk, const char* id, Rect rect, const char* label, Verb verb, Tone tone) {
    if (ui::button(desk.kit, id, rect, label, {tone, desk.refusal({verb})})) desk.panels.confirming = verb;
}

void add_turn_tools(Desk& desk, PromptSheet& sheet) {
    sheet.row(ui::small_height, [&](Rect rect) {
        confirm_button(desk, "resign", rect.cut_right(64, ui::gap), "Resign", Verb::resign, Tone::quiet);
        sheet.manage_button(rect.cut_left(120, ui::gap), "Properties");
        sheet.trade_button(rect);
    });
}

/// Points out a chance to build, which is easy to miss.
std::string with_building_hint(const Desk& desk, std::string text) {
    const Square street = buildable_street(desk.cast.rules, desk.live, desk.live.turn);
    if (street == no_square) return text;
    return fmt::format("You can build on the {} group, under Properties.", desk.cast.group(street).name);
}

void add_roll(Desk& desk, PromptSheet& sheet, Seat seat) {
    const Player& player = desk.live.players[seat];
    if (!player.in_jail) {
        const int doubles = desk.live.doubles;
        sheet.header(seat, doubles > 0 ? "Doubles: roll again" : "Your turn");
        sheet.words(
            doubles == doubles_to_jail - 1
                ? "Careful: a third double in a row sends you to jail."
                : with_building_hint(desk, fmt::format("You are on {}.", desk.cast.place(player.square))),
            2);
        add_routine_button(desk, sheet, "roll", "Roll the dice", Verb::roll);
    } else {
        sheet.header(seat, fmt::format("In jail: try {} of {}", player.jail_turns + 1, rolls_in_jail));
        sheet.words(player.jail_turns + 1 < rolls_in_jail
                        ? "Doubles set you free. Or leave now, and roll as usual."
                        : fmt::format("If this roll is no double, you pay {} and move by it.",
                                      dollars_text(fine_for_jail)),
                    2);
        add_routine_button(desk, sheet, "roll", "Roll for doubles", Verb::roll);
        sheet.row(ui::small_height, [&desk](Rect rect) {
            desk.button("pay_fine", rect.column(0, 2), "Pay " + dollars_text(fine_for_jail),
                        {Verb::pay_fine});
            desk.button("use_jail_card", rect.column(1, 2), "Use a jail card", {Verb::use_jail_card});
        });
    }
    add_turn_tools(desk, sheet);
}

void add_end_turn(Desk& desk, PromptSheet& sheet, Seat seat) {
    sheet.header(seat, "Anything else?");
    sheet.words(with_building_hint(desk, "Trade or manage your properties, or pass the dice on."), 2);
    add_routine_button(desk, sheet, "end_turn", "End turn", Verb::end_turn);
    add_turn_tools(desk, sheet);
}

void add_buy(Desk& desk, PromptSheet& sheet, Seat seat, Square square) {
    const Money price = desk.cast.rules.board[square].price;
    const Player& player = desk.live.players[seat];
    const SquareSet group = desk.cast.rules.board.group_of(square);
    sheet.header(seat, "Buy this deed?");
    sheet.deed(square);
    const int owned = (group & player.deeds).size();
    sheet.words(player.cash < price ? fmt::format("You are {} short.", dollars_text(price - player.cash))
                                    : fmt::format("You own {} of the {} in this group.",
                                                  owned == 0 ? "none" : std::to_string(owned), group.size()));
    sheet.row(ui::button_height, [&desk, price](Rect rect) {
        const bool auctions = desk.cast.rules.options.auctions;
        desk.button("decline", rect.cut_right(104, ui::gap), auctions ? "Auction" : "Decline",
                    {Verb::decline}, Tone::plain,
                    auctions ? "Everyone may bid for it, you too." : "It stays with the Bank.");
        desk.button("buy", rect, "Buy for " + dollars_text(price), {Verb::buy}, Tone::primary);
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

void add_debt(Desk& desk, PromptSheet& sheet, const Payment& debt) {
    const Money cash = desk.live.players[debt.payer].cash;
    const Money most = raisable(desk.cast.rules, desk.live, debt.payer);
    sheet.header(debt.payer, "You are in debt");
    sheet.words(fmt::format("You owe {} {} for {}.", desk.cast.name(debt.payee), dollars_text(debt.amount),
                            purpose(desk.cast, debt)));
    sheet.words(way_out(debt.amount, cash, most));
    sheet.row(ui::button_height, [&desk, debt](Rect rect) {
        desk.button("pay_debt", rect, "Pay " + dollars_text(debt.amount), {Verb::pay_debt},
                    desk.panels.draft ? Tone::plain : Tone::primary);
    });
    const bool must_raise = cash < debt.amount && !desk.panels.draft;
    sheet.raising(debt.amount, must_raise ? Tone::primary : Tone::plain);
    sheet.row(ui::small_height, [&](Rect rect) {
        sheet.trade_button(rect.column(0, 2));
        confirm_button(desk, "declare_bankruptcy", rect.column(1, 2), "Go bankrupt", Verb::declare_bankruptcy,
                       Tone::danger);
    });
}

void add_lift(Desk& desk, PromptSheet& sheet, const task::Lift& lift) {
    constexpr float row = ui::small_height + 4;
    sheet.header(lift.seat, "Mortgaged deeds received");
    sheet.words(
        lift.deeds.empty()
            ? "They are all lifted."
            : "You have paid their fee. Lift them now, or pay the fee again when you lift them later.");
    const float height = row * static_cast<float>(lift.deeds.size());
    if (height > 0) {
        sheet.elastic_row(row, std::min(height, 7.5F * row), [&desk, lift, height](Rect rect) {
            ui::scroll(desk.kit, "lift", rect, height, false, [&](Rect list) {
                for (const Square deed : lift.deeds) {
                    const Rect line = list.cut_top(ui::small_height, 4);
                    if (ui::hovering(desk.kit, line)) desk.hovered = deed;
                    desk.button(fmt::format("lift.{}", deed), line,
                                fmt::format("Lift {} for {}", desk.cast.place(deed),
                                            dollars_text(lift_cost(desk.cast.rules, desk.shown, deed))),
                                {Verb::unmortgage, deed});
                }
            });
        });
    }
    sheet.row(ui::button_height, [&](Rect rect) {
        sheet.manage_button(rect.column(0, 2), "Raise cash");
        desk.button("done", rect.column(1, 2), "Done", {Verb::done}, Tone::primary);
    });
}

void add_offer(Desk& desk, PromptSheet& sheet, const Offer& offer) {
    if (!desk.panels.draft) desk.lit = desk.lit | offer.give.deeds | offer.get.deeds;
    sheet.header(offer.to, desk.director.asked() ? "An offer for you" : "Is weighing an offer");
    for (const Offer& side : {offer, offer.turned_round()}) {
        const std::string effects = consequences(desk.cast, desk.shown, side.from, side.give, side.get);
        const std::string name = desk.cast.name(side.from);
        sheet.words(fmt::format("{} gives {}.", name, describe(desk.cast, desk.shown, side.give)) +
                    (effects.empty() ? "" : fmt::format(" {} {}.", name, effects)));
    }
}

void add_answers(Desk& desk, PromptSheet& sheet, const task::Trade& trade) {
    add_offer(desk, sheet, trade.offer);
    if (desk.panels.draft) return;
    // Accept is never the primary button: Enter, pressed for a roll, must not sign a deal.
    sheet.row(ui::button_height, [&desk](Rect rect) {
        ui::prefer_focus(desk.kit, "reject");
        desk.button("reject", rect.column(0, 2), "Reject", {Verb::reject});
        desk.button("accept", rect.column(1, 2), "Accept", {Verb::accept});
    });
    sheet.row(ui::small_height, [&desk, trade](Rect rect) {
        const Message refusal = trade.counters_left > 0 ? desk.busy() : desk.refusal({Verb::counter});
        if (ui::button(desk.kit, "trade", rect, "Counter", {.refusal = refusal, .key = ui::Key::t}))
            desk.open_trade(trade.offer.turned_round());
    });
}

void add_peek(Desk& desk, PromptSheet& sheet) {
    sheet.row(ui::small_height, [&desk](Rect rect) {
        bool& peeking = desk.panels.peeking;
        if (ui::button(desk.kit, "peek", rect, peeking ? "Back to the offer" : "Look at the board") ||
            (peeking && ui::take_key(desk.kit, ui::Key::escape)))
            peeking = !peeking;
    });
    if (desk.panels.peeking)
        sheet.words("The deeds on offer are lit. Click one to add it, or to take it out.");
}

/// While events play or a bot decides: who, and what about.
void add_onlooking(Desk& desk, PromptSheet& sheet) {
    const State& state = desk.shown;
    Timeline& timeline = desk.director.timeline();
    const Moment* moment = timeline.current();
    if (state.winner != Seat::none) {
        sheet.header(state.winner, "Has won the game");
    } else if (const auto* card = showing<event::CardDrawn>(moment)) {
        sheet.header(card->seat,
                     fmt::format("Draws a {} card", desk.cast.edition.theme.deck(card->drawn.deck).name));
        if (!timeline.held()) return;
        sheet.words("Read your card, then go on.", 2);
        sheet.row(ui::button_height, [&desk, &timeline](Rect rect) {
            const bool pressed = ui::button(desk.kit, "continue", rect, "Continue",
                                            {Tone::primary, desk.paused ? desk.busy() : ""});
            if (pressed || (!desk.paused &&
                            (ui::take_key(desk.kit, ui::Key::space) || ui::table_pointer(desk.kit).clicked)))
                timeline.release();
        });
    } else if (const auto* bought = showing<event::Bought>(moment)) {
        sheet.header(bought->seat, bought->at_auction ? "Wins the auction" : "Buys a deed");
        sheet.deed(bought->square);
    } else if (const auto* trade = state.waiting_for<task::Trade>()) {
        add_offer(desk, sheet, trade->offer);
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

void add_question(Desk& desk, PromptSheet& sheet, Seat seat) {
    const State& state = desk.live;
    switch (prompt(state)) {
        case Prompt::roll: add_roll(desk, sheet, seat); break;
        case Prompt::buy: add_buy(desk, sheet, seat, state.waiting_for<task::Buy>()->square); break;
        case Prompt::debt: add_debt(desk, sheet, state.waiting_for<task::Debt>()->payment); break;
        case Prompt::trade: add_answers(desk, sheet, *state.waiting_for<task::Trade>()); break;
        case Prompt::lift: add_lift(desk, sheet, *state.waiting_for<task::Lift>()); break;
        default: add_end_turn(desk, sheet, seat);
    }
}

}  // namespace

void draw_prompt(Desk& desk, Rect& column) {
    PromptSheet sheet(desk, column.width);
    if (desk.director.asked()) sheet.offer_hint(desk.hint, desk.busy());
    const auto* lift = desk.shown.waiting_for<task::Lift>();
    if (const auto* auction = desk.shown.waiting_for<task::Auction>()) {
        add_auction(desk, sheet, *auction);
    } else if (const std::optional<Seat> seat = desk.director.asked()) {
        add_question(desk, sheet, *seat);
        if (desk.panels.draft) add_peek(desk, sheet);
    } else if (lift != nullptr && desk.cast.human(lift->seat)) {
        add_lift(desk, sheet, *lift);
    } else {
        add_onlooking(desk, sheet);
    }
    sheet.draw(column);
}

}  // namespace parlor::monopoly
