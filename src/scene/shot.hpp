// A close look at part of the table. Angles are in degrees.
#pragma once

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>

namespace parlor::scene {

/// The more a shot matters, the sooner it may follow the last.
enum class Interest : std::uint8_t { routine, notable, climax };

struct Shot {
    enum class Kind : std::uint8_t { dice, travel, place };

    Kind kind = Kind::place;
    Interest interest = Interest::routine;
    glm::vec3 from{};   ///< Where the subject starts.
    glm::vec3 to{};     ///< Where it ends.
    float seconds = 0;  ///< How long the action lasts, at the normal speed.
    float reach = 2;    ///< How much is in sight round the subject.
    float yaw = 0;
    float pitch = 36;
    float swing = 3;                  ///< How fast a gliding camera circles the subject, in degrees a second.
    std::optional<glm::vec3> corner;  ///< Where the subject's way turns, if it does.

    /// The point at this share of the way, with any corner rounded off.
    glm::vec3 subject_at(float share) const {
        const glm::vec3 via = corner.value_or((from + to) / 2.0F);
        return glm::mix(glm::mix(from, via, share), glm::mix(via, to, share), share);
    }
};

/// Where the camera is.
struct Framing {
    glm::vec3 subject{};
    float reach = 1;  ///< What half of the free area's shorter side spans, at the subject.
    float yaw = 0;
    float pitch = 0;
    float closeness = 0;  ///< It is 0 for the whole board, and 1 in a shot.
};

}  // namespace parlor::scene
