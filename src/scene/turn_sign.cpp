#include "scene/turn_sign.hpp"

#include <utility>

#include "scene/motion.hpp"
#include "scene/seat_look.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

constexpr float border_thickness = 6;
constexpr float sign_height = 116;
constexpr float sign_seconds = 1.4F;
constexpr float sign_fade_seconds = 0.22F;

void draw_border(ui::Kit& kit, ui::Color color) {
    ui::Rect rest = ui::screen(kit);
    ui::fill(kit, rest.cut_top(border_thickness), color);
    ui::fill(kit, rest.cut_bottom(border_thickness), color);
    ui::fill(kit, rest.cut_left(border_thickness), color);
    ui::fill(kit, rest.cut_right(border_thickness), color);
}

void draw_name(ui::Kit& kit, render::Assets& assets, ui::Rect board, const SeatSetup& seat,
               const Message& name, float opacity) {
    const float width = ui::text_width(kit, name, ui::Font::display) + sign_height + 4 * ui::padding;
    ui::Rect sign = ui::Rect::around({board.centre().x, board.y + 0.3F * board.height},
                                     std::min(width, board.width), sign_height);
    const ui::Color color = seat_color(seat.color);
    ui::fill(kit, sign, ui::mix(ui::color::panel, color, 0.34F).faded(opacity), sign_height / 2);
    ui::outline(kit, sign, color.faded(opacity), sign_height / 2, 4);
    draw_avatar(kit, assets, sign.cut_left(sign_height, ui::gap).inset(ui::gap), seat, opacity);
    sign.cut_right(3 * ui::padding);
    ui::text(kit, sign, name, {ui::Font::display, ui::color::text.faded(opacity)});
}

bool is_announced(const Seating& seating, const Company& company, Seat seat) {
    if (company.stand_ins.contains(seat) || seating[seat].controller.is_bot()) return false;
    if (!seating.online) return seating.local.size() > 1 && seating.local.contains(seat);
    return seating.local.empty() || seating.local.contains(seat);
}

}  // namespace

void TurnSign::update(float seconds, Seat turn) {
    if (turn != turn_) called_ = {};
    age_ = std::exchange(turn_, turn) == turn ? age_ + seconds : 0;
    time_passes_ = true;
}

bool TurnSign::calls(Seat asked) {
    if (asked == Seat::none || called_.contains(asked)) return false;
    called_.insert(asked);
    return true;
}

void TurnSign::draw(ui::Kit& kit, render::Assets& assets, const HudAreas& areas, const Seating& seating,
                    Seat asked) {
    const bool paused = !std::exchange(time_passes_, false);
    if (turn_ == Seat::none) return;
    const Seat acting = asked == Seat::none ? turn_ : asked;
    if (!is_announced(seating, areas.company, acting)) return;
    draw_border(kit, seat_color(seating[acting].color));
    if (acting != turn_ || age_ >= sign_seconds || paused) return;
    ui::keep_drawing(kit);
    const float opacity =
        ui::reduced_motion(kit) ? 1 : share_of(std::min(age_, sign_seconds - age_), 0, sign_fade_seconds);
    const Message name = seating.local.size() == 1 ? msg("Your turn") : verbatim(seating[acting].name);
    ui::floating(kit, [&] { draw_name(kit, assets, areas.board, seating[acting], name, opacity); });
}

}  // namespace parlor::scene
