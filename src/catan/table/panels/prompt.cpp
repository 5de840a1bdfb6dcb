// The action card while no panel is open: whose move it is, and what they should do.
#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"
#include "catan/text/tooltips.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

using ui::Rect;
using ui::Tone;

bool can_do_any(const PanelContext& context, std::initializer_list<Verb> verbs) {
    return std::ranges::any_of(verbs, [&](Verb verb) { return context.refusal(verb).empty(); });
}

PromptText prompt_text(const PanelContext& context, Seat seat) {
    const std::optional<Hand>& hand = context.hands[seat];
    return prompt_for_person(
        context.game, context.shown, seat,
        {.can_move = context.busy().empty(),
         .can_buy = can_do_any(
             context, {Verb::build_road, Verb::build_settlement, Verb::build_city, Verb::buy_development}),
         .can_play_a_card = can_do_any(context, {Verb::play_knight, Verb::play_road_building,
                                                 Verb::play_year_of_plenty, Verb::play_monopoly}),
         .building = context.panels.input.building,
         .hand = hand ? std::optional(hand->cards) : std::nullopt});
}

/// Draws Roll or End turn. Only these answer to the space bar, so that it can never spend anything.
void draw_routine_button(PanelContext& context, Rect rect, bool rolls) {
    const Action action{rolls ? Verb::roll : Verb::end_turn};
    const bool idle = context.panels.input == PendingInput{};
    context.button(rolls ? "roll" : "end_turn", rect, rolls ? msg("Roll the dice") : msg("End turn"), action,
                   idle ? Tone::primary : Tone::plain);
    if (idle && context.refusal(action).empty() && ui::take_key(context.kit, ui::Key::space))
        context.choose(action);
}

void draw_trade_or_cancel(PanelContext& context, Rect rect) {
    PendingInput& input = context.panels.input;
    // A partner makes no offers, and has the same panel for the bank alone.
    const bool bank_only = context.shown.partners_part;
    if (input.building) {
        if (ui::button(context.kit, "back", rect, msg("Cancel"))) input = {};
    } else if (ui::button(context.kit, "trade", rect,
                          bank_only ? ui::with_icon(ui::icon::bank, msg("Trade with the bank"))
                                    : ui::with_icon(ui::icon::exchange, msg_in("verb", "Trade")),
                          {.refusal = context.refusal(bank_only ? Verb::end_turn : Verb::offer),
                           .tip = tooltip::trade_button(context.shown),
                           .key = ui::Key::t})) {
        input = {.draft = Deal{}};
    }
}

/// The friendly robber may have nowhere better to go, and nobody would think of clicking where it stands.
void add_staying(PanelContext& context, scene::Sheet& sheet) {
    if (!robber_sites(context.game.rules, context.shown).contains(context.shown.robber)) return;
    sheet.main_row([&context](Rect rect) {
        if (ui::button(context.kit, "stay", rect, msg("Leave it where it is"),
                       {Tone::primary, context.busy()}))
            send_robber(context, context.shown.robber);
    });
}

void add_choices(PanelContext& context, scene::Sheet& sheet, const Message& instruction) {
    const PublicState& shown = context.shown;
    const std::optional<Hex> robbing = context.panels.input.robbing;
    if (shown.prompt() == Prompt::discard) {
        if (context.asked != Seat::none) add_discard(context, sheet);
        return;
    }
    if (robbing && context.asks(Prompt::robber)) return add_victims(context, sheet, *robbing);
    if (shown.prompt() != Prompt::robber) add_pairing(context, sheet);
    sheet.words(instruction);
    if (shown.prompt() == Prompt::robber) return add_staying(context, sheet);
    if (shown.opening || shown.prompt() == Prompt::road) return;
    const bool rolls = shown.tasks[0].prompt != Prompt::main;
    if (!rolls) {
        add_purchases(context, sheet);
        sheet.second_row([&context](Rect rect) { draw_trade_or_cancel(context, rect); });
    }
    sheet.main_row([&context, rolls](Rect rect) { draw_routine_button(context, rect, rolls); });
}

/// What a seat of a replay had to go by: its cards, and any offer that was put to it.
void add_position(PanelContext& context, scene::Sheet& sheet, Seat seat) {
    const PublicState& shown = context.shown;
    sheet.header(context.game.seating[seat],
                 shown.prompt() == Prompt::trade ? msg("Considering an offer") : msg("About to decide"));
    if (shown.prompt() == Prompt::trade) add_small_deal(context, sheet, shown.bargain.offer.reversed(), seat);
    add_held_cards(context, sheet, seat);
}

}  // namespace

void add_header(PanelContext& context, scene::Sheet& sheet, Seat seat, const Message& status) {
    sheet.header(context.game.seating[seat], status);
    Message refusal = context.busy();
    if (refusal.empty() && !context.shown.opening && context.privacy.holder() != context.asked)
        refusal =
            context.privacy.invited() == context.asked ? refusals::hand_is_down : refusals::all_are_looking;
    sheet.offer_hint(context.hint, refusal);
}

void add_prompt(PanelContext& context, scene::Sheet& sheet) {
    const PublicState& shown = context.shown;
    const Seating& seating = context.game.seating;
    if (shown.winner != Seat::none) return sheet.header(seating[shown.winner], msg("Wins the game"));
    if (seating.replay && context.advised != Seat::none) return add_position(context, sheet, context.advised);
    const Seat seat = shown.prompt() != Prompt::discard ? shown.turn
                      : context.asked != Seat::none     ? context.asked
                                                        : shown.tasks.back().seat;
    if (context.plays_here(seat)) {
        const PromptText words = prompt_text(context, seat);
        add_header(context, sheet, seat, words.status);
        return add_choices(context, sheet, words.instruction);
    }
    sheet.header(seating[seat],
                 seat == context.thinker ? msg("Thinking…") : status_of_other_player(context.game, shown));
    if (seat == shown.turn) add_pairing(context, sheet);
    if (seating.local.empty() && !seating.in_sight.empty()) {
        sheet.row(slim_row_height, [&context](Rect rect) {
            ui::toggle(context.kit, "open_hands", rect, msg("Show every hand"), context.privacy.open_hands);
        });
    }
}

}  // namespace parlor::catan
