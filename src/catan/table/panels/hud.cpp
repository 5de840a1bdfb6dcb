#include "catan/table/panels/hud.hpp"

#include "catan/table/panels/panels.hpp"
#include "catan/text/prompts.hpp"

namespace parlor::catan {
namespace {

constexpr float widest_dock = 680;

/// Drops input that the game has overtaken.
void drop_stale_input(PanelContext& context) {
    PanelState& panels = context.panels;
    Haggle& haggle = panels.haggle;
    if (context.asked != Seat::none && context.shown.prompt() == Prompt::trade && !haggle.put_to_a_person) {
        haggle.put_to_a_person = true;
        if (context.game.bot(context.shown.turn) && !context.game.seating.online) context.stage.play("offer");
    }
    // Its maker is asked after all, so the trade that they chose has proved impossible.
    if (context.asked == context.shown.turn && haggle.closing) {
        const bool willing = context.shown.bargain.willing.contains(haggle.closing->other);
        if (willing) panels.refused = refusals::cards_not_held;
        haggle.closing.reset();
    }
    const Seat holder = context.privacy.holder();
    if (panels.input.reading &&
        (holder == Seat::none ||
         context.hands[holder].value_or(Hand{}).developments[*panels.input.reading] == 0))
        panels.input = {};
}

/// Escape undoes one thing: the nearest that there is.
void back_out(PanelContext& context) {
    PanelState& panels = context.panels;
    if (panels.haggle.countering != Seat::none) {
        if (context.backs_out()) panels.haggle.countering = Seat::none;
    } else if (panels.input.reading ||
               (panels.input != PendingInput{} && context.shown.bargain.asked.empty())) {
        if (context.backs_out()) panels.input = {};
    } else if (hides_hands(context.game.seating) && context.privacy.holder() != Seat::none) {
        if (context.backs_out()) context.privacy.cover();
    }
}

/// A bot's offer is answered at once, unless it is put to a person.
bool is_worth_watching(const PanelContext& context) {
    const PublicState& shown = context.shown;
    if (!context.game.seating.online) return context.game.human(shown.turn);
    if (!context.game.bot(shown.turn)) return true;
    for (const Seat seat : shown.bargain.asked) {
        if (!context.game.bot(seat)) return true;
    }
    return false;
}

void draw_action_card(PanelContext& context, ui::Rect& column) {
    const PanelState& panels = context.panels;
    const bool bargaining = !context.shown.bargain.asked.empty();
    scene::Sheet sheet(context.kit, context.stage.assets(), column.width);
    context.row_width = column.width - 2 * ui::padding;
    if (!panels.refused.empty()) {
        const Message warning = ui::with_icon(ui::icon::warning, panels.refused);
        sheet.row(ui::paragraph_height(context.kit, warning, context.row_width, ui::Font::label),
                  [&context, warning](ui::Rect rect) {
                      ui::paragraph(context.kit, rect, warning, {ui::Font::label, ui::color::loss});
                  });
    }
    if (panels.input.reading) {
        add_card_dialog(context, sheet);
    } else if (panels.haggle.countering != Seat::none) {
        add_counter(context, sheet);
    } else if (bargaining && (panels.haggle.put_to_a_person || is_worth_watching(context))) {
        add_answers(context, sheet);
    } else if (panels.input.draft) {
        add_draft(context, sheet);
    } else {
        add_prompt(context, sheet);
    }
    sheet.draw(column);
}

}  // namespace

void run_hud(PanelContext& context, const scene::HudAreas& areas) {
    PanelState& panels = context.panels;
    read_own_keys(context);
    drop_stale_input(context);
    const PendingInput input_before = panels.input;
    back_out(context);
    ui::Rect right = areas.right;
    draw_action_card(context, right);
    if (!context.game.seating.local.empty()) {
        ui::Rect dock = ui::Rect(areas.board).cut_bottom(hand_height);
        dock = ui::Rect::around(dock.centre(), std::min(dock.width, widest_dock), dock.height);
        run_reveal(context, areas, dock);
        draw_hand(context, dock);
    }
    areas.draw_shared(right);
    const std::optional<Seat> open = draw_chips(context, areas);
    run_placing(context, areas.board);
    if (panels.input != input_before) panels.refused = {};
    if (panels.input.draft != input_before.draft) panels.input.refusers = {};
    ui::floating(context.kit, [&] { draw_flights(context, areas); });
    if (open) draw_open_chip(context, areas, *open);
}

}  // namespace parlor::catan
