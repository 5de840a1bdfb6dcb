#include "catan/table/panels/hud.hpp"

#include "catan/table/panels/panels.hpp"
#include "ui/paint.hpp"

namespace parlor::catan {
namespace {

constexpr float dock_width = 696;

/// Drops input that the person backs out of, or that the game has overtaken.
void drop_stale_input(PanelContext& context) {
    PanelState& panels = context.panels;
    PendingInput& input = panels.input;
    const bool bargaining = !context.shown.bargain.asked.empty();
    panels.answering = bargaining && (panels.answering || context.asked != Seat::none);
    if (!bargaining) input.countering = Seat::none;

    const Seat holder = context.privacy.holder();
    if (input.reading &&
        (holder == Seat::none || context.hands[holder].value_or(Hand{}).developments[*input.reading] == 0))
        input = {};
    if (input.trading && holder != context.shown.turn) input = {};
    const bool can_back_out = !bargaining || input.countering != Seat::none || input.reading;
    if (input != PendingInput{} && can_back_out && context.backs_out()) input = {};
}

void draw_right_column(PanelContext& context, ui::Rect& column) {
    const PanelState& panels = context.panels;
    const PublicState& shown = context.shown;
    if (panels.input.reading) return draw_card_dialog(context, column);
    if (panels.input.countering != Seat::none) return draw_counter(context, column);
    if (panels.answering || (!shown.bargain.asked.empty() && context.game.human(shown.turn)))
        return draw_answers(context, column);
    if (panels.input.trading) return draw_draft(context, column);
    draw_prompt(context, column);
    if (draw_question(context, column)) return;
    if (!context.game.seating.local.empty() && shown.winner == Seat::none) draw_builds(context, column);
}

}  // namespace

void run_hud(PanelContext& context, const scene::HudAreas& areas) {
    const Seating& seating = context.game.seating;
    const HudPlaces places{.seats = areas,
                           .board = areas.board,
                           .dock = ui::Rect::around(ui::Rect(areas.board).cut_bottom(dock_height).centre(),
                                                    std::min(dock_width, areas.board.width), dock_height)};
    read_own_keys(context);
    drop_stale_input(context);
    ui::Rect right = areas.right;
    draw_right_column(context, right);
    areas.draw_shared(right);
    draw_seats(context, places.seats);
    if (!seating.local.empty()) draw_dock(context, places.dock);
    run_placing(context, areas.board);
    ui::floating(context.kit, [&] { draw_flights(context, places); });
}

}  // namespace parlor::catan
