#pragma once

#include <algorithm>
#include <vector>

namespace parlor::app {

/// Learns from the frames in which the camera moves whether it can glide smoothly, or had better cut.
class GlideJudge {
public:
    explicit GlideJudge(bool first_guess) : glides_(first_guess) {}

    void note_moving_frame(double seconds) {
        times_.push_back(seconds);
        if (times_.size() < frames_judged) return;
        const auto middle = times_.begin() + frames_judged / 2;
        std::ranges::nth_element(times_, middle);
        // Between the two limits nothing changes, so the camera's manner does not flicker.
        glides_ = *middle < (glides_ ? slow_seconds : quick_seconds);
        times_.clear();
    }

    bool glides() const { return glides_; }

private:
    static constexpr std::size_t frames_judged = 9;
    static constexpr double quick_seconds = 1.0 / 55;
    static constexpr double slow_seconds = 1.0 / 35;

    std::vector<double> times_;
    bool glides_;
};

}  // namespace parlor::app
