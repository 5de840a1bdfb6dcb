#pragma once

#include "feed/seating.hpp"
#include "render/assets.hpp"
#include "scene/hud_areas.hpp"
#include "ui/kit.hpp"

namespace parlor::scene {

/// Tells a room which of several people the screen waits for: the window has a border in their colour, and
/// their name shows large as their turn begins. At an online table it does so for a lone player too, and on a
/// screen that has no seat for everyone.
class TurnSign {
public:
    /// `turn` is whose turn is being shown.
    void update(float seconds, Seat turn);
    /// `asked` may be another than the one whose turn it is, or Seat::none.
    void draw(ui::Kit& kit, render::Assets& assets, const HudAreas& areas, const Seating& seating,
              Seat asked);
    /// Returns true for the first question that a person is asked in each turn.
    bool calls(Seat asked);

private:
    Seat turn_ = Seat::none;
    SeatSet called_;
    float age_ = 0;
    bool time_passes_ = false;  ///< The name gives way to a pause or a dialog.
};

}  // namespace parlor::scene
