#pragma once

#include <deque>

#include "dice/throw.hpp"

namespace parlor::scene {

/// Dice that have been picked up and follow a pointer. Places are the tray's, in die edges.
class DiceHand {
public:
    DiceHand(const dice::Poses& lying, glm::vec2 pointer);

    /// Returns how hard the dice knock together, from 0 to 1, if they do in this time.
    std::optional<float> move(glm::vec2 pointer, float seconds);
    /// What letting go now would be.
    dice::Fling fling() const;
    const dice::Poses& poses() const { return poses_; }
    glm::vec2 place() const { return place_; }

private:
    struct Sample {
        glm::vec2 pointer;
        float time;
    };

    glm::vec2 pointer_velocity() const;

    dice::Poses poses_;
    glm::vec2 place_{};
    std::deque<Sample> trail_;  ///< The oldest comes first.
    glm::vec2 stroke_{};        ///< The fastest velocity since the hand last turned back.
    float jostle_ = 0;          ///< An angle that grows as the dice are shaken.
};

}  // namespace parlor::scene
