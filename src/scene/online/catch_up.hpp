#pragma once

#include <algorithm>

#include "scene/pace.hpp"

namespace parlor::scene {

/// An online host waits for no screen, so one that falls behind must make the time up by itself. It is behind
/// by whatever it has yet to show of the steps before the latest.
class CatchUp {
public:
    /// A step has come, which takes this long to show at normal speed.
    void note_step(float seconds) {
        if (seconds > 0) latest_step_ = seconds;
    }

    /// `unshown` is the time of all that is queued, at normal speed.
    Pace pace(Pace usual, float unshown) const {
        const float late = behind(unshown) / usual.speed - unnoticed_seconds;
        const float haste = std::clamp(1 + late / seconds_to_make_up, 1.0F, most_haste);
        return {usual.speed * haste, usual.instant || late > hopeless_seconds};
    }

    /// Call this in each frame. Returns whether a card that is `held` for a click has waited long enough.
    bool puts_card_away(bool held, float seconds, float unshown) {
        held_for_ = held ? held_for_ + seconds : 0;
        return held_for_ >= (behind(unshown) > 0 ? hurried_reading_seconds : reading_seconds);
    }

private:
    static constexpr float unnoticed_seconds = 0.3F;
    static constexpr float seconds_to_make_up = 2;
    static constexpr float most_haste = 4;
    static constexpr float hopeless_seconds = 20;
    static constexpr float reading_seconds = 5;
    static constexpr float hurried_reading_seconds = 2;

    float behind(float unshown) const { return unshown - latest_step_; }

    float latest_step_ = 0;
    float held_for_ = 0;
};

}  // namespace parlor::scene
