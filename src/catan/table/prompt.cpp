#include <fmt/core.h>

#include "catan/session/words.hpp"
#include "catan/table/panels.hpp"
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

bool can(const Desk& desk, std::initializer_list<Verb> verbs) {
    return std::ranges::any_of(verbs, [&](Verb verb) { return desk.refusal(verb).empty(); });
}

bool can_play_a_card(const Desk& desk) {
    return can(desk,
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
std::string trading_advice(const Desk& desk) {
    const Seat seat = desk.shown.turn;
    for (const Resource kind : resources) {
        const int rate = best_rate(desk.cast.rules.island, desk.shown.players[seat].buildings(), kind);
        if (desk.spendable(seat)[kind] >= rate)
            return fmt::format("You can trade {} {} for any card.", rate, word_for(kind));
    }
    return "Trade, or end your turn.";
}

Words at_main(const Desk& desk) {
    if (const std::optional<Verb> verb = desk.panels.errand.building) return while_building(*verb);
    if (!desk.busy().empty()) return {"Your turn", ""};
    const int due = discard_due(desk.cast.rules.options, desk.shown.players[desk.shown.turn].hand_size);
    const std::string choices =
        can(desk, {Verb::build_road, Verb::build_settlement, Verb::build_city, Verb::buy_development})
            ? "You can afford something below."
        : can_play_a_card(desk) ? fmt::format("You can play a {} card.", desk.cast.theme.deck)
                                : trading_advice(desk);
    return {"Your turn", choices + (due > 0 ? fmt::format(" A 7 would cost you {} cards.", due) : "")};
}

Words for_person(const Desk& desk, Seat seat) {
    const PublicState& shown = desk.shown;
    const Theme& theme = desk.cast.theme;
    if (desk.privacy.behind_curtain() != Seat::none)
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
            return {"Your turn", can_play_a_card(desk)
                                     ? fmt::format("You may play a {} card before you roll.", theme.deck)
                                     : "Every hex with the number that you roll yields its harvest."};
        case Prompt::dice: return {"Rolling", ""};
        case Prompt::discard: return {"Too many cards", "A 7 costs you half of your hand."};
        case Prompt::robber:
            return {"Send the " + theme.robber,
                    "Choose a hex. It yields nothing, and you rob a rival beside it."};
        default: return at_main(desk);
    }
}

Words for_bot(const Desk& desk) {
    if (desk.shown.opening) return {"Choosing a place", ""};
    switch (desk.shown.prompt()) {
        case Prompt::roll:
        case Prompt::dice: return {"Rolling", ""};
        case Prompt::discard: return {"Discarding", ""};
        case Prompt::robber: return {"Sending the " + desk.cast.theme.robber, ""};
        case Prompt::trade:
        case Prompt::confirm: return {"Looking for a trade", ""};
        default: return {fmt::format("Rolled {}", desk.shown.dice.sum()), ""};
    }
}

/// Roll or End turn. Only these answer to the space bar, so that it can never spend anything.
void draw_routine_button(Desk& desk, Rect rect) {
    Errand& errand = desk.panels.errand;
    if (errand.building) {
        if (ui::button(desk.kit, "back", rect, "Cancel")) errand = {};
        return;
    }
    const Prompt prompt = desk.shown.prompt();
    const bool rolls = prompt == Prompt::roll || prompt == Prompt::dice;
    const Action action{rolls ? Verb::roll : Verb::end_turn};
    const bool idle = errand == Errand{};
    desk.button(rolls ? "roll" : "end_turn", rect, rolls ? "Roll the dice" : "End turn", action,
                idle ? Tone::primary : Tone::plain);
    if (idle && desk.refusal(action).empty() && ui::take_key(desk.kit, ui::Key::space))
        desk.chosen = {action};
}

}  // namespace

void draw_prompt(Desk& desk, Rect& column) {
    const PublicState& shown = desk.shown;
    const bool over = shown.winner != Seat::none;
    const bool watching = desk.cast.setup.humans().empty();
    const Seat seat = over                                ? shown.winner
                      : shown.prompt() == Prompt::discard ? shown.tasks.back().seat
                                                          : shown.turn;
    const bool person = !over && desk.cast.human(seat);
    const Words words = over ? Words{"Wins the game", ""} : person ? for_person(desk, seat) : for_bot(desk);

    scene::Sheet sheet(desk.kit, desk.stage.assets(), column.width);
    sheet.header(desk.cast.setup[seat], words.status);
    if (person) sheet.offer_hint(desk.hint, desk.busy());
    if (watching && !over && desk.cast.setup.viewing != Viewing::replay) {
        sheet.row(ui::small_height, [&](Rect rect) {
            ui::toggle(desk.kit, "open_hands", rect, "Show every hand", desk.privacy.open_hands);
        });
    } else if (!watching && !over) {
        sheet.words(words.text, 2);
        if (!shown.opening && !desk.asks(Prompt::discard) && !desk.asks(Prompt::robber))
            sheet.row(ui::button_height, [&](Rect rect) { draw_routine_button(desk, rect); });
    }
    sheet.draw(column);
}

}  // namespace parlor::catan
