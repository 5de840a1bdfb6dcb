#include "catan/table/hud.hpp"

#include "catan/table/panels.hpp"
#include "ui/paint.hpp"

namespace parlor::catan {
namespace {

constexpr float dock_width = 696;

/// Drops an errand that the person backs out of, or that the game has overtaken.
void review_errand(Desk& desk) {
    PanelState& panels = desk.panels;
    Errand& errand = panels.errand;
    const bool bargaining = !desk.shown.bargain.asked.empty();
    panels.answering = bargaining && (panels.answering || desk.asked != Seat::none);
    if (!bargaining) errand.countering = Seat::none;

    const Seat holder = desk.privacy.holder();
    if (errand.reading &&
        (holder == Seat::none || desk.hands[holder].value_or(Hand{}).developments[*errand.reading] == 0))
        errand = {};
    if (errand.trading && holder != desk.shown.turn) errand = {};
    const bool in_the_open = !bargaining || errand.countering != Seat::none || errand.reading;
    if (errand != Errand{} && in_the_open && desk.backs_out()) errand = {};
}

void draw_right_column(Desk& desk, ui::Rect& column) {
    const PanelState& panels = desk.panels;
    const PublicState& shown = desk.shown;
    if (panels.errand.reading) return draw_card_dialog(desk, column);
    if (panels.errand.countering != Seat::none) return draw_counter(desk, column);
    if (panels.answering || (!shown.bargain.asked.empty() && desk.cast.human(shown.turn)))
        return draw_answers(desk, column);
    if (panels.errand.trading) return draw_draft(desk, column);
    draw_prompt(desk, column);
    if (draw_question(desk, column)) return;
    if (!desk.cast.setup.humans().empty() && shown.winner == Seat::none) draw_builds(desk, column);
}

}  // namespace

void run_hud(Desk& desk, const scene::HudAreas& areas, scene::GameLog& log) {
    const Setup& setup = desk.cast.setup;
    const HudPlaces places{.seats = {.area = areas.left, .bank_height = 68, .seat_height = 151},
                           .board = areas.board,
                           .dock = ui::Rect::around(ui::Rect(areas.board).cut_bottom(dock_height).centre(),
                                                    std::min(dock_width, areas.board.width), dock_height)};
    read_own_keys(desk);
    review_errand(desk);
    ui::Rect right = areas.right;
    draw_right_column(desk, right);
    areas.before_log(right);
    log.draw(desk.kit, right, setup);
    if (!desk.hint.given() && !desk.paused)
        log.draw_caption(desk.kit, areas.board, setup, desk.asked != Seat::none);
    if (!desk.paused) desk.hint.draw(desk.kit, areas.board);
    draw_seats(desk, places.seats);
    log.draw_bubble(desk.kit, places.seats, setup);
    if (!setup.humans().empty()) draw_dock(desk, places.dock);
    run_placing(desk, areas.board);
    ui::floating(desk.kit, [&] { draw_flights(desk, places); });
}

}  // namespace parlor::catan
