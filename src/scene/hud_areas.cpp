#include "scene/hud_areas.hpp"

#include "ui/widgets.hpp"

namespace parlor::scene {

ui::Rect HudAreas::chip(Seat seat) const {
    constexpr float chip_height = 48;
    constexpr float bank_height = 28;
    constexpr float chip_gap = 4;
    const bool bank = seat == Seat::none;
    const auto row = static_cast<float>(bank ? seats : index(seat));
    return {left.x, left.y + row * (chip_height + chip_gap), left.width, bank ? bank_height : chip_height};
}

ui::Rect HudAreas::under_chips() const {
    ui::Rect rest = left;
    rest.cut_top(chip(Seat::none).bottom() - left.y, ui::gap);
    return rest;
}

}  // namespace parlor::scene
