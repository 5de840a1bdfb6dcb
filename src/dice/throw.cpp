#include "dice/throw.hpp"

#include <algorithm>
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

Launch flung_launch(Random& random, const Fling& fling, float side) {
    const auto spin = [&] { return random.real(-18, 18); };
    return {.pose = {{fling.from.x + side * hand_spread, hand_height, fling.from.y}, random_rotation(random)},
            .velocity = {fling.velocity.x, 0, fling.velocity.y},
            .spin = {spin(), spin(), spin()}};
}

std::array<Launch, 2> launches_for(Random& random, const std::optional<Fling>& fling) {
    if (!fling) return {random_launch(random, -1.1F), random_launch(random, 1.1F)};
    const Fling allowed = clamped(*fling);
    return {flung_launch(random, allowed, -1), flung_launch(random, allowed, 1)};
}

bool lies_flat(const Pose& pose) {
    return pose.position.y < highest_resting_centre &&
           (pose.rotation * face_normal(face_up(pose.rotation))).y > flat_cosine;
}

/// Returns false if the dice never settle, or settle cocked or stacked.
bool attempt(const std::array<Launch, 2>& launches, Throw& result) {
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
    Poses poses;
    for (std::size_t die = 0; die < poses.size(); ++die) {
        const Pose& from = steps[step][die];
        const Pose& to = steps[step + 1][die];
        poses[die] = {glm::mix(from.position, to.position, blend),
                      glm::slerp(from.rotation, to.rotation, blend)};
    }
    return poses;
}

Throw throw_dice(Random random, const std::optional<Fling>& fling) {
    Throw result;
    while (!attempt(launches_for(random, fling), result)) ++result.rethrows;
    const Poses& last = result.steps.back();
    result.roll = Roll::of(face_up(last[0].rotation), face_up(last[1].rotation));
    return result;
}

Throw turned_to_show(Throw thrown, Roll roll) {
    PARLOR_ASSERT(roll.valid());
    // A quarter or half turn about one of its own axes leaves a cube where it was.
    const std::array turns{glm::quat(face_normal(roll.first), face_normal(thrown.roll.first)),
                           glm::quat(face_normal(roll.second), face_normal(thrown.roll.second))};
    for (Poses& poses : thrown.steps) {
        for (std::size_t die = 0; die < poses.size(); ++die) poses[die].rotation *= turns.at(die);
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

Poses resting_poses(Roll roll) {
    const glm::vec3 up{0, 1, 0};
    const auto showing = [&](int pips, float turn) {
        return glm::angleAxis(turn, up) * glm::quat(face_normal(pips), up);
    };
    return {{{{-0.9F, 0.5F, 0.3F}, showing(roll.first, 0.35F)},
             {{0.9F, 0.5F, -0.2F}, showing(roll.second, -0.2F)}}};
}

}  // namespace parlor::dice
