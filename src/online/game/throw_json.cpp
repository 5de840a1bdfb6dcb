#include "online/game/throw_json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

#include "core/names.hpp"

namespace parlor::online {
namespace {

// Each number is sent in thousandths, and each pose as a position and then a quaternion from w to z.
constexpr float thousand = 1000;
constexpr int numbers_a_pose = 7;
constexpr float farthest_die = 30;
constexpr float longest_throw_seconds = 20;
constexpr std::size_t most_impacts = 1'000;
constexpr Names<3> impact_names{"floor", "wall", "die"};

long thousandths(float value) {
    return std::lround(value * thousand);
}

float read_thousandths(const Field& field, float lowest, float highest) {
    return static_cast<float>(
               field.integer(static_cast<int>(lowest * thousand), static_cast<int>(highest * thousand))) /
           thousand;
}

dice::Pose read_pose(std::span<const Field> numbers) {
    const auto place = [&](std::size_t at) {
        return read_thousandths(numbers[at], -farthest_die, farthest_die);
    };
    const auto turn = [&](std::size_t at) { return read_thousandths(numbers[at], -1, 1); };
    // GLM makes a quaternion of no length into the identity.
    return {{place(0), place(1), place(2)}, glm::normalize(glm::quat(turn(3), turn(4), turn(5), turn(6)))};
}

}  // namespace

Json throw_json(const dice::Throw& thrown) {
    Json steps = Json::array();
    for (const dice::Poses& poses : thrown.steps) {
        Json& numbers = steps.emplace_back(Json::array());
        for (const auto& [at, turn] : poses) {
            for (const float value : {at.x, at.y, at.z, turn.w, turn.x, turn.y, turn.z})
                numbers.push_back(thousandths(value));
        }
    }
    Json impacts = Json::array();
    for (const dice::Impact& impact : thrown.impacts) {
        impacts.push_back({name_in(impact_names, impact.with), thousandths(impact.seconds),
                           thousandths(impact.strength), thousandths(impact.x)});
    }
    return {{"steps", std::move(steps)}, {"impacts", std::move(impacts)}};
}

dice::Throw read_throw(const Field& field, Roll roll) {
    dice::Throw thrown{.roll = roll};
    const auto count = static_cast<std::size_t>(roll.count()) * numbers_a_pose;
    for (const Field& step :
         field["steps"].items(2, static_cast<std::size_t>(longest_throw_seconds / dice::step_seconds))) {
        const std::vector<Field> numbers = step.items(count, count);
        dice::Poses& poses = thrown.steps.emplace_back();
        for (std::size_t at = 0; at < count; at += numbers_a_pose)
            poses.push_back(read_pose(std::span(numbers).subspan(at)));
    }
    if (dice::roll_shown(thrown.steps.back()) != roll) field.fail(msg("the dice do not show the roll"));
    for (const Field& impact : field["impacts"].items(0, most_impacts)) {
        const std::vector<Field> parts = impact.items(4, 4);
        thrown.impacts.push_back({static_cast<dice::Impact::With>(parts[0].choice(impact_names)),
                                  read_thousandths(parts[1], 0, longest_throw_seconds),
                                  read_thousandths(parts[2], 0, 1),
                                  read_thousandths(parts[3], -farthest_die, farthest_die)});
    }
    return thrown;
}

}  // namespace parlor::online
