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
    own.draw_shared = [&](ui::Rect column) {
        if (!paused) hint_.draw(kit, column, areas.left);
        areas.draw_shared(column);
        turn_sign_.draw(kit, stage_.assets(), own, status_.seating, asked());
    };
    draw_panels(kit, own, paused);
    offer_dice(kit, !paused && asked() != Seat::none && !status_.seating.real_dice && !online());
}

void TableBase::set_company(const Company& company) {
    if (std::exchange(company_, company).stand_ins != company.stand_ins) close_overtaken_panels();
}

bool TableBase::awaits_another_screen() const {
    const auto [kind, seat] = status_.pending;
    return online() && kind == Pending::Kind::decision && !status_.seating[seat].controller.is_bot() &&
           !(status_.seating.local | company_.stand_ins).contains(seat);
}

void TableBase::announce(float seconds, Seat turn_shown) {
    turn_sign_.update(seconds, status_.over() ? Seat::none : turn_shown);
    if (online() && turn_sign_.calls(asked())) stage_.play("your_turn");
}

}  // namespace parlor::scene
