#pragma once

#include <memory>

#include "dice/throw.hpp"

namespace parlor::dice {

struct Launch {
    Pose pose;
    glm::vec3 velocity;
    glm::vec3 spin;
};
using Launches = FixedVector<Launch, most_dice>;

/// The tray and the dice in Bullet. Use one for each throw: only a fresh world repeats exactly.
class World {
public:
    explicit World(const Launches& launches);
    ~World();

    /// Advances by `step_seconds`, and appends the knocks that are loud enough to hear.
    void step(std::vector<Impact>& impacts);
    Poses poses() const;
    bool at_rest() const;

private:
    struct Bullet;
    std::unique_ptr<Bullet> bullet_;
};

}  // namespace parlor::dice
