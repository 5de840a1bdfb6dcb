#include <fmt/core.h>

#include "catan/table/panels/panels.hpp"
#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"
#include "scene/sheet.hpp"
#include "ui/input.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;
using ui::Tone;

struct Words {
    std::string status;
    std::string text;
};

bool can(const PanelContext& context, std::initializer_list<Verb> verbs) {
    return std::ranges::any_of(verbs, [&](Verb verb) { return context.refusal(verb).empty(); });
}

bool can_play_a_card(const PanelContext& context) {
    return can(context,
               {Verb::play_knight, Verb::play_road_building, Verb::play_year_of_plenty, Verb::play_monopoly});
}

Words while_building(Verb verb) {
    switch (verb) {
        case Verb::build_road:
            return {"Build a road", "Choose a glowing edge. Esc or a right click backs out."};
        case Verb::build_settlement:
            return {"Build a settlement", "Choose a glowing corner. Esc or a right click backs out."};
        default: return {"Build a city", "Choose one of your settlements. Esc or a right click backs out."};
    }
}

/// A trade with the bank is easy to overlook.
std::string trading_advice(const PanelContext& context) {
    const Seat seat = context.shown.turn;
    for (const Resource kind : resources) {
        const int rate = best_rate(context.game.rules.island, context.shown.players[seat].buildings(), kind);
        if (context.spendable(seat)[kind] >= rate)
            return fmt::format("You can trade {} {} for any card.", rate, word_for(kind));
    }
    return "Trade, or end your turn.";
}

Words at_main(const PanelContext& context) {
    if (const std::optional<Verb> verb = context.panels.input.building) return while_building(*verb);
    if (!context.busy().empty()) return {"Your turn", ""};
    const int due =
        discard_due(context.game.rules.options, context.shown.players[context.shown.turn].hand_size);
    const std::string choices =
        can(context, {Verb::build_road, Verb::build_settlement, Verb::build_city, Verb::buy_development})
            ? "You can afford something below."
        : can_play_a_card(context) ? fmt::format("You can play a {} card.", context.game.theme.deck)
                                   : trading_advice(context);
    return {"Your turn", choices + (due > 0 ? fmt::format(" A 7 would cost you {} cards.", due) : "")};
}

Words for_person(const PanelContext& context, Seat seat) {
    const PublicState& shown = context.shown;
    const Theme& theme = context.game.theme;
    if (context.privacy.behind_curtain() != Seat::none)
        return {"Take the screen", fmt::format("Once the others look away, click Show my hand or press {}.",
                                               own_key_name(seat))};
    switch (shown.prompt()) {
        case Prompt::settle:
            return shown.players[seat].settlements.empty()
                       ? Words{"Your first settlement",
                               "Choose a glowing corner. The more pips around it, the more it yields."}
                       : Words{"Your second settlement",
                               "This one brings a card at once from each hex around it."};
        case Prompt::road:
            return shown.opening ? Words{"A road from it", "Point it toward the corner that you want next."}
                                 : Words{"A free road", "Choose a glowing edge."};
        case Prompt::roll:
            return {"Your turn", can_play_a_card(context)
                                     ? fmt::format("You may play a {} card before you roll.", theme.deck)
                                     : "Every hex with the number that you roll yields its harvest."};
        case Prompt::dice: return {"Rolling", ""};
        case Prompt::discard: return {"Too many cards", "A 7 costs you half of your hand."};
        case Prompt::robber:
            return {"Send the " + theme.robber,
                    "Choose a hex. It yields nothing, and you rob a rival beside it."};
        default: return at_main(context);
    }
}

Words for_bot(const PanelContext& context) {
    if (context.shown.opening) return {"Choosing a place", ""};
    switch (context.shown.prompt()) {
        case Prompt::roll:
        case Prompt::dice: return {"Rolling", ""};
        case Prompt::discard: return {"Discarding", ""};
        case Prompt::robber: return {"Sending the " + context.game.theme.robber, ""};
        case Prompt::trade:
        case Prompt::confirm: return {"Looking for a trade", ""};
        default: return {fmt::format("Rolled {}", context.shown.dice.sum()), ""};
    }
}

/// Roll or End turn. Only these answer to the space bar, so that it can never spend anything.
void draw_routine_button(PanelContext& context, Rect rect) {
    PendingInput& input = context.panels.input;
    if (input.building) {
        if (ui::button(context.kit, "back", rect, "Cancel")) input = {};
        return;
    }
    const Prompt prompt = context.shown.prompt();
    const bool rolls = prompt == Prompt::roll || prompt == Prompt::dice;
    const Action action{rolls ? Verb::roll : Verb::end_turn};
    const bool idle = input == PendingInput{};
    context.button(rolls ? "roll" : "end_turn", rect, rolls ? "Roll the dice" : "End turn", action,
                   idle ? Tone::primary : Tone::plain);
    if (idle && context.refusal(action).empty() && ui::take_key(context.kit, ui::Key::space))
        context.chosen = {action};
}

}  // namespace

void draw_prompt(PanelContext& context, Rect& column) {
    const PublicState& shown = context.shown;
    const bool over = shown.winner != Seat::none;
    const bool watching = context.game.seating.local.empty();
    const Seat seat = over                                ? shown.winner
                      : shown.prompt() == Prompt::discard ? shown.tasks.back().seat
                                                          : shown.turn;
    const bool person = !over && context.game.human(seat);
    const Words words = over     ? Words{"Wins the game", ""}
                        : person ? for_person(context, seat)
                                 : for_bot(context);

    scene::Sheet sheet(context.kit, context.stage.assets(), column.width);
    sheet.header(context.game.seating[seat], words.status);
    if (person) sheet.offer_hint(context.hint, context.busy());
    if (watching && !over && !context.game.seating.in_sight.empty()) {
        sheet.row(ui::small_height, [&](Rect rect) {
            ui::toggle(context.kit, "open_hands", rect, "Show every hand", context.privacy.open_hands);
        });
    } else if (!watching && !over) {
        sheet.words(words.text, 2);
        if (!shown.opening && !context.asks(Prompt::discard) && !context.asks(Prompt::robber))
            sheet.row(ui::button_height, [&](Rect rect) { draw_routine_button(context, rect); });
    }
    sheet.draw(column);
}

}  // namespace parlor::catan
