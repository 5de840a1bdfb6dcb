#include "scene/dice_tray.hpp"

#include <utility>

#include "scene/motion.hpp"

namespace parlor::scene {
namespace {

/// Of the tray's model, in die edges.
constexpr float felt_height = 0.12F;
constexpr int most_knocks_a_frame = 2;

std::string_view cue_for(dice::Impact::With with) {
    switch (with) {
        case dice::Impact::With::floor: return "dice_floor";
        case dice::Impact::With::wall: return "dice_wall";
        default: return "dice_clack";
    }
}

}  // namespace

DiceTray::DiceTray(Stage& stage, TrayPlace place)
    : stage_(stage),
      tray_(stage.assets().model("tray")),
      die_(stage.assets().model("die")),
      centre_(place.centre),
      edge_(place.die_edge) {
    rest_on({});
}

void DiceTray::rest_on(Roll roll) {
    rest_after(std::make_shared<dice::Throw>(
        dice::Throw{.steps = {dice::resting_poses(roll.valid() ? roll : Roll::of(5, 2))}}));
}

void DiceTray::rest_after(const std::shared_ptr<const dice::Throw>& thrown) {
    throw_ = thrown;
    time_ = thrown->seconds();
}

void DiceTray::show(const std::shared_ptr<const dice::Throw>& thrown, float time) {
    if (std::exchange(throw_, thrown) != thrown) time_ = 0;
    int knocks = 0;
    for (const dice::Impact& impact : throw_->impacts) {
        if (impact.seconds > time_ && impact.seconds <= time && ++knocks <= most_knocks_a_frame) {
            stage_.play(cue_for(impact.with), centre_ + glm::vec2{impact.x * edge_, 0},
                        0.15F + 0.85F * impact.strength);
        }
    }
    time_ = time;
}

std::optional<Command> DiceTray::run_hand(ui::Kit& /*kit*/, bool /*may_throw*/) {
    return std::nullopt;
}

void DiceTray::draw(render::DrawList& list) const {
    tray_.draw(list, placed(above(centre_), glm::vec3{edge_}));
    const glm::vec3 floor = above(centre_, felt_height * edge_);
    for (const dice::Pose& pose : throw_->poses_at(time_)) {
        const glm::vec3 at = floor + pose.position * edge_;
        die_.draw(list, placed(at, glm::vec3{edge_}) * glm::mat4_cast(pose.rotation));
        stage_.draw_contact_shadow(list, {at.x, floor.y, at.z}, 0.62F * edge_,
                                   (pose.position.y - 0.5F) * edge_);
    }
}

}  // namespace parlor::scene
