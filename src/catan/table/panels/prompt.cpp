// The panel that says whose move it is and what they should do.
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "scene/sheet.hpp"
#include "ui/input.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;
using ui::Tone;

bool can_do_any(const PanelContext& context, std::initializer_list<Verb> verbs) {
    return std::ranges::any_of(verbs, [&](Verb verb) { return context.refusal(verb).empty(); });
}

PromptText prompt_text(const PanelContext& context, Seat seat) {
    if (context.shown.winner != Seat::none) return {msg("Wins the game")};
    if (!context.game.human(seat)) return {status_of_other_player(context.game, context.shown)};
    if (context.privacy.awaited() != Seat::none) return prompt_to_take_the_screen(seat);
    return prompt_for_person(
        context.game, context.shown, seat,
        {.can_move = context.busy().empty(),
         .can_buy = can_do_any(
             context, {Verb::build_road, Verb::build_settlement, Verb::build_city, Verb::buy_development}),
         .can_play_a_card = can_do_any(context, {Verb::play_knight, Verb::play_road_building,
                                                 Verb::play_year_of_plenty, Verb::play_monopoly}),
         .building = context.panels.input.building,
         .hand = context.spendable(seat)});
}

/// Draws Roll or End turn. Only these answer to the space bar, so that it can never spend anything.
void draw_routine_button(PanelContext& context, Rect rect) {
    PendingInput& input = context.panels.input;
    if (input.building) {
        if (ui::button(context.kit, "back", rect, msg("Cancel"))) input = {};
        return;
    }
    const Prompt prompt = context.shown.prompt();
    const bool rolls = prompt == Prompt::roll || prompt == Prompt::dice;
    const Action action{rolls ? Verb::roll : Verb::end_turn};
    const bool idle = input == PendingInput{};
    context.button(rolls ? "roll" : "end_turn", rect, rolls ? msg("Roll the dice") : msg("End turn"), action,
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
    const PromptText words = prompt_text(context, seat);

    scene::Sheet sheet(context.kit, context.stage.assets(), column.width);
    sheet.header(context.game.seating[seat], words.status);
    if (person) sheet.offer_hint(context.hint, context.busy());
    if (watching && !over && !context.game.seating.in_sight.empty()) {
        sheet.row(ui::small_height, [&](Rect rect) {
            ui::toggle(context.kit, "open_hands", rect, msg("Show every hand"), context.privacy.open_hands);
        });
    } else if (!watching && !over) {
        sheet.words(words.instruction);
        if (!shown.opening && !context.asks(Prompt::discard) && !context.asks(Prompt::robber))
            sheet.row(ui::button_height, [&](Rect rect) { draw_routine_button(context, rect); });
    }
    sheet.draw(column);
}

}  // namespace parlor::catan
