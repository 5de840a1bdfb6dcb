#include "scene/table_base.hpp"

#include <utility>

namespace parlor::scene {

std::vector<Switch> TableBase::switches(Seat seat) const {
    return seat == Seat::none ? std::vector<Switch>{} : std::vector{mute_bots};
}

void TableBase::hud(ui::Kit& kit, const HudAreas& areas, bool paused) {
    hint_.allow(status_.hints_allowed);
    HudAreas own = areas;
    own.seats = static_cast<int>(status_.seating.seats.size());
    own.company = company_;
    own.thinker = thinker_.seat();
    const MoveMarks before = marks();
    if (!paused && !before.all.empty()) mark_board(kit, stage_.camera(), before, landmarks(), areas.board);
    own.draw_shared = [&](ui::Rect column) {
        if (!paused) {
            hint_.draw(kit, column, own.under_chips());
            mark_controls(kit, marks());
        }
        areas.draw_shared(column);
        turn_sign_.draw(kit, stage_.assets(), own, status_.seating, asked());
    };
    draw_panels(kit, own, paused);
    // The board's marks lie under the panels, and so are a frame behind them.
    if (const MoveMarks after = marks();
        after.stressed != before.stressed || after.all.size() != before.all.size())
        ui::keep_drawing(kit);
    offer_dice(kit, !paused && asked() != Seat::none && !status_.seating.real_dice && !online());
}

void TableBase::draw_marks(ui::Kit& kit, ui::Rect room) {
    if (!pointed_out_.empty()) mark_board(kit, stage_.camera(), marks(), landmarks(), room);
}

void TableBase::set_company(const Company& company) {
    if (std::exchange(company_, company).stand_ins != company.stand_ins) close_overtaken_panels();
}

bool TableBase::awaits_another_screen() const {
    const auto [kind, seat] = status_.pending;
    return online() && kind == Pending::Kind::decision && !status_.seating[seat].controller.is_bot() &&
           !(status_.seating.local | company_.stand_ins).contains(seat);
}

MoveMarks TableBase::marks() const {
    if (hint_.given()) return hint_.marks();
    return animating() ? MoveMarks{} : MoveMarks{.all = pointed_out_};
}

void TableBase::forget_advice() {
    hint_ = {};
    pointed_out_.clear();
}

Seat TableBase::bot_due() const {
    const auto [kind, seat] = status_.pending;
    const bool due =
        kind == Pending::Kind::decision && !animating() && !status_.seating.replay && !status_.held_up;
    return due && status_.seating[seat].controller.is_bot() ? seat : Seat::none;
}

void TableBase::announce(float seconds, Seat turn_shown) {
    thinker_.update(seconds, bot_due());
    turn_sign_.update(seconds, status_.over() ? Seat::none : turn_shown);
    if (online() && turn_sign_.calls(asked())) stage_.play("your_turn");
}

}  // namespace parlor::scene
