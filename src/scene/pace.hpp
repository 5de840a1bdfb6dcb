#pragma once

namespace parlor::scene {

/// It changes how a game is shown, and never what happens.
struct Pace {
    float speed = 1;
    bool instant = false;

    bool operator==(const Pace&) const = default;
};

}  // namespace parlor::scene
