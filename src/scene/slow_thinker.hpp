#pragma once

#include "parlor/core/seat.hpp"

namespace parlor::scene {

/// Finds the bot that keeps the table waiting. A short wait passes unremarked, and a remark stays long enough
/// to be read, so that it never flickers.
class SlowThinker {
public:
    /// `due` is the bot whose move the table waits for with nothing to show, or Seat::none.
    void update(float seconds, Seat due) {
        waited_ = due == Seat::none ? 0 : waited_ + seconds;
        since_ += seconds;
        if (waited_ < seconds_unremarked && (due == Seat::none || due != seat())) return;
        seat_ = due;
        since_ = 0;
    }

    /// Seat::none if there is none.
    Seat seat() const { return since_ < seconds_lingering ? seat_ : Seat::none; }

private:
    static constexpr float seconds_unremarked = 0.6F;
    static constexpr float seconds_lingering = 0.8F;

    Seat seat_ = Seat::none;
    float waited_ = 0;
    float since_ = 0;
};

}  // namespace parlor::scene
