#include "dice/throw.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "dice/world.hpp"
#include "parlor/core/assert.hpp"

namespace parlor::dice {
namespace {

constexpr int steps_at_rest = 12;
constexpr std::size_t longest_throw_steps = 960;
constexpr float flat_cosine = 0.995F;
constexpr float highest_resting_centre = 0.6F;

glm::vec3 face_normal(int pips) {
    const std::array<glm::vec3, 6> normals{
        {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {-1, 0, 0}, {0, 0, -1}, {0, -1, 0}}};
    return normals.at(static_cast<std::size_t>(pips - 1));
}

/// The rotation is uniform over all orientations (Shoemake, 1992), which makes any throw fair.
glm::quat random_rotation(Random& random) {
    const float share = random.real();
    const float one = random.real(0, glm::two_pi<float>());
    const float other = random.real(0, glm::two_pi<float>());
    const float near = std::sqrt(1 - share);
    const float far = std::sqrt(share);
    return {far * std::cos(other), near * std::sin(one), near * std::cos(one), far * std::sin(other)};
}

Launch random_launch(Random& random, float lane) {
    const auto spin = [&] { return random.real(-18, 18); };
    return {.pose = {{-tray_width / 2 + 1.2F, random.real(2.5F, 3.5F), lane}, random_rotation(random)},
            .velocity = {random.real(11, 18), random.real(-2, 0), random.real(-3, 3)},
            .spin = {spin(), spin(), spin()}};
}

Launch flung_launch(Random& random, const Fling& fling, std::size_t die) {
    const auto spin = [&] { return random.real(-18, 18); };
    return {.pose = {place_in_hand(fling.from, die), random_rotation(random)},
            .velocity = {fling.velocity.x, 0, fling.velocity.y},
            .spin = {spin(), spin(), spin()}};
}

Launches launches_for(Random& random, std::size_t count, const std::optional<Fling>& fling) {
    // A third die runs between the others, which make room for it.
    const float spread = count == 2 ? 1.1F : 1.9F;
    const std::array<float, most_dice> lanes{-spread, spread, 0};
    Launches launches;
    for (std::size_t die = 0; die < count; ++die)
        launches.push_back(fling ? flung_launch(random, clamped(*fling), die)
                                 : random_launch(random, lanes.at(die)));
    return launches;
}

bool lies_flat(const Pose& pose) {
    return pose.position.y < highest_resting_centre &&
           (pose.rotation * face_normal(face_up(pose.rotation))).y > flat_cosine;
}

/// Returns false if the dice never settle, or settle cocked or stacked.
bool attempt(const Launches& launches, Throw& result) {
    World world(launches);
    result.steps.assign(1, world.poses());
    result.impacts.clear();
    for (int resting = 0; resting < steps_at_rest; resting = world.at_rest() ? resting + 1 : 0) {
        if (result.steps.size() == longest_throw_steps) return false;
        world.step(result.impacts);
        result.steps.push_back(world.poses());
    }
    return std::ranges::all_of(result.steps.back(), lies_flat);
}

}  // namespace

Poses Throw::poses_at(float time) const {
    PARLOR_ASSERT(!steps.empty());
    if (time >= seconds()) return steps.back();
    const float exact = std::max(time, 0.0F) / step_seconds;
    const std::size_t step = std::min(static_cast<std::size_t>(exact), steps.size() - 2);
    const float blend = exact - static_cast<float>(step);
    Poses poses = steps[step];
    for (std::size_t die = 0; die < poses.size(); ++die) {
        const Pose& from = steps[step][die];
        const Pose& to = steps[step + 1][die];
        poses[die] = {glm::mix(from.position, to.position, blend),
                      glm::slerp(from.rotation, to.rotation, blend)};
    }
    return poses;
}

Throw throw_dice(Random random, int count, const std::optional<Fling>& fling) {
    PARLOR_ASSERT(count == 2 || count == most_dice);
    Throw result;
    while (!attempt(launches_for(random, count, fling), result)) ++result.rethrows;
    result.roll = roll_shown(result.steps.back());
    return result;
}

Throw turned_to_show(Throw thrown, Roll roll) {
    const auto wanted = faces_of(roll);
    const auto fallen = faces_of(thrown.roll);
    PARLOR_ASSERT(roll.valid() && wanted.size() == fallen.size());
    for (std::size_t die = 0; die < wanted.size(); ++die) {
        // A quarter or half turn about one of its own axes leaves a cube where it was.
        const glm::quat turn(face_normal(wanted[die]), face_normal(fallen[die]));
        for (Poses& poses : thrown.steps) poses[die].rotation *= turn;
    }
    thrown.roll = roll;
    return thrown;
}

int face_up(const glm::quat& rotation) {
    int best = 1;
    for (int pips = 2; pips <= 6; ++pips) {
        if ((rotation * face_normal(pips)).y > (rotation * face_normal(best)).y) best = pips;
    }
    return best;
}

Roll roll_shown(const Poses& poses) {
    return Roll::of(face_up(poses[0].rotation), face_up(poses[1].rotation),
                    poses.size() == most_dice ? face_up(poses[2].rotation) : 0);
}

FixedVector<int, most_dice> faces_of(Roll roll) {
    FixedVector<int, most_dice> faces;
    faces.push_back(roll.first);
    faces.push_back(roll.second);
    if (roll.third != 0) faces.push_back(roll.third);
    return faces;
}

Poses resting_poses(Roll roll) {
    constexpr std::array<glm::vec3, most_dice> places{
        {{-0.9F, 0.5F, 0.3F}, {0.9F, 0.5F, -0.2F}, {2.7F, 0.5F, 0.2F}}};
    constexpr std::array<float, most_dice> turns{0.35F, -0.2F, 0.15F};
    const glm::vec3 up{0, 1, 0};
    Poses poses;
    for (const int face : faces_of(roll)) {
        const std::size_t die = poses.size();
        poses.push_back(
            {places.at(die), glm::angleAxis(turns.at(die), up) * glm::quat(face_normal(face), up)});
    }
    return poses;
}

}  // namespace parlor::dice
