// Two or three physical dice thrown into a tray. Lengths are in die edges; the floor is y = 0, centred on the
// origin.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <vector>

#include "dice/fling.hpp"
#include "parlor/core/fixed_vector.hpp"
#include "parlor/core/play.hpp"
#include "parlor/core/random.hpp"

namespace parlor::dice {

inline constexpr float tray_width = 10;
inline constexpr float tray_depth = 7;
inline constexpr float step_seconds = 1.0F / 120;
inline constexpr int most_dice = 3;

struct Pose {
    glm::vec3 position{};
    glm::quat rotation{1, 0, 0, 0};
};
/// In the order of a Roll's faces.
using Poses = FixedVector<Pose, most_dice>;

struct Impact {
    enum class With : std::uint8_t { floor, wall, die };

    With with = With::floor;
    float seconds = 0;
    float strength = 0;  ///< From 0 to 1.
    float x = 0;
};

/// A whole throw, recorded so that it can be shown at any speed without changing its result.
struct Throw {
    std::vector<Poses> steps;
    std::vector<Impact> impacts;
    Roll roll;
    int rethrows = 0;  ///< Cocked or stacked attempts that came before this one.

    float seconds() const { return static_cast<float>(steps.size() - 1) * step_seconds; }
    /// Between two steps the poses are blended; past the end they are the resting ones.
    Poses poses_at(float time) const;
};

/// Throws `count` dice, which is 2 or 3. A fling, which must be finite, sets where they start and their
/// velocity. Their orientation and spin always come from `random`.
Throw throw_dice(Random random, int count, const std::optional<Fling>& fling = std::nullopt);

/// The same throw with each die's pips turned so that it shows `roll`, for a result that is already fixed.
/// The roll must have as many dice.
Throw turned_to_show(Throw thrown, Roll roll);

/// The pips on top. Unrotated, 1 faces +y, 2 faces +z and 3 faces +x, and opposite faces add up to 7.
int face_up(const glm::quat& rotation);
Roll roll_shown(const Poses& poses);
/// Those of the dice that were thrown.
FixedVector<int, most_dice> faces_of(Roll roll);

/// Dice lying in the tray and showing `roll`, for a result that is already fixed.
Poses resting_poses(Roll roll);

}  // namespace parlor::dice
