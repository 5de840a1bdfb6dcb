#include "scene/dice_tray.hpp"

#include <algorithm>
#include <utility>

#include "scene/die_faces.hpp"
#include "scene/motion.hpp"
#include "ui/paint.hpp"
#include "ui/widgets.hpp"

namespace parlor::scene {
namespace {

/// Of the tray's model, in die edges.
constexpr float felt_height = 0.12F;
constexpr float wall_width = 0.45F;
constexpr glm::vec3 on_the_rim{dice::tray_width / 2 + 0.1F, 1.23F, -dice::tray_depth / 2 - 0.1F};
constexpr int most_knocks_a_frame = 2;
/// Dice that are let go beyond the tray's wall swoop in within this.
constexpr float lead_in_seconds = 0.2F;
constexpr float hover_lift = 0.3F;
/// The hint's widest, and how far its middle is below the tray, in interface units.
constexpr float hint_width = 360;
constexpr float hint_drop = 26;
constexpr std::uint32_t hover_gold = 0xF2CD7A;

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
      speed_die_(place.has_speed_die ? &stage.assets().model("speed_die") : nullptr),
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
    lead_in_ = {};
    time_ = thrown->seconds();
    let_go_.reset();
}

void DiceTray::show(const std::shared_ptr<const dice::Throw>& thrown, float time) {
    if (std::exchange(throw_, thrown) != thrown) {
        time_ = 0;
        const dice::Poses& start = thrown->steps.front();
        const dice::Poses from = std::exchange(let_go_, std::nullopt).value_or(start);
        lead_in_ = {};
        for (std::size_t die = 0; die < std::min(from.size(), start.size()); ++die)
            lead_in_.at(die) = from[die].position - start[die].position;
    }
    int knocks = 0;
    for (const dice::Impact& impact : throw_->impacts) {
        if (impact.seconds > time_ && impact.seconds <= time && ++knocks <= most_knocks_a_frame) {
            stage_.play(cue_for(impact.with), centre_ + glm::vec2{impact.x * edge_, 0},
                        0.15F + 0.85F * impact.strength);
        }
    }
    time_ = time;
}

std::optional<Command> DiceTray::run_hand(ui::Kit& kit, int count) {
    hovered_ = 0;
    if (count == 0) {
        hand_.reset();
        return std::nullopt;
    }
    if (hand_) return carry_dice(kit);
    // A roll that was taken back before its throw leaves the dice where they lay.
    let_go_.reset();
    offer_dice(kit, count);
    return std::nullopt;
}

dice::Poses DiceTray::dice_within_reach(int count) const {
    dice::Poses lying = poses();
    if (std::ssize(lying) > count) lying.pop_back();
    if (std::ssize(lying) < count)
        lying.push_back({on_the_rim, dice::resting_poses(Roll::of(1, 1, bonus_face)).back().rotation});
    return lying;
}

void DiceTray::offer_dice(ui::Kit& kit, int count) {
    const ui::TablePointer& pointer = ui::table_pointer(kit);
    const std::optional<glm::vec2> at = pointer.present ? under(pointer.pixel, 0.5F) : std::nullopt;
    if (!at || pointer.dragging || std::abs(at->x) > dice::tray_width / 2 + wall_width ||
        std::abs(at->y) > dice::tray_depth / 2 + wall_width)
        return;
    if (!pointer.pressed) {
        hovered_ = count;
        draw_hint(kit);
        return;
    }
    ui::capture_press(kit);
    ui::keep_drawing(kit);
    hand_.emplace(dice_within_reach(count), under(pointer.pixel, dice::hand_height).value_or(*at));
    stage_.play("dice_pick", centre_);
}

/// A tooltip would follow the pointer over the dice, so this stands beside the tray.
void DiceTray::draw_hint(ui::Kit& kit) const {
    const glm::vec3 near_wall = on_table({0, 0, dice::tray_depth / 2 + wall_width});
    const glm::vec2 wanted =
        stage_.camera().pixel_of(near_wall) / ui::pixels_per_unit(kit) + glm::vec2{0, hint_drop};
    const ui::Rect room = ui::screen(kit).inset(hint_width / 2, hint_drop);
    const glm::vec2 at = glm::clamp(wanted, {room.x, room.y}, {room.right(), room.bottom()});
    ui::floating(kit, [&] {
        ui::toast(kit, at, hint_width, msg("Pick the dice up, and fling them"), ui::color::accent, 1);
    });
}

std::optional<Command> DiceTray::carry_dice(ui::Kit& kit) {
    const ui::TablePointer& pointer = ui::table_pointer(kit);
    ui::keep_drawing(kit);
    if (ui::take_key(kit, ui::Key::escape)) {
        hand_.reset();
        stage_.play(cue_for(dice::Impact::With::floor), centre_, 0.3F);
        return std::nullopt;
    }
    const glm::vec2 at = under(pointer.pixel, dice::hand_height).value_or(hand_->place());
    if (const std::optional<float> knock = hand_->move(at, pointer.seconds))
        stage_.play("dice_shake", centre_ + hand_->place() * edge_, 0.35F + 0.65F * *knock);
    if (pointer.carrying) return std::nullopt;
    let_go_ = hand_->poses();
    return command::FlingDice{std::exchange(hand_, std::nullopt)->fling()};
}

std::optional<glm::vec2> DiceTray::under(glm::vec2 pixel, float height) const {
    const std::optional<glm::vec2> point = stage_.camera().ground_at(pixel, on_table({0, height, 0}).y);
    return point ? std::optional((*point - centre_) / edge_) : std::nullopt;
}

glm::vec3 DiceTray::on_table(glm::vec3 point) const {
    return above(centre_, felt_height * edge_) + point * edge_;
}

Shot DiceTray::shot_of(const dice::Throw& thrown, float seconds) const {
    glm::vec3 least = thrown.steps.back()[0].position;
    glm::vec3 most = least;
    for (const dice::Pose& pose : thrown.steps.back()) {
        least = glm::min(least, pose.position);
        most = glm::max(most, pose.position);
    }
    const glm::vec3 rest = (least + most) / 2.0F;
    const float apart = glm::distance(least, most);
    // It looks from the side of the tray's middle, so that the wall beside the dice is behind them.
    return {.kind = Shot::Kind::dice,
            .from = on_table(rest / 2.0F),
            .to = on_table(rest),
            .seconds = seconds,
            .reach = (3.3F + 0.3F * apart) * edge_,
            .yaw = std::copysign(16.0F, -rest.x),
            .pitch = 42};
}

dice::Poses DiceTray::poses() const {
    if (hand_) return hand_->poses();
    if (let_go_) return *let_go_;
    dice::Poses shown = throw_->poses_at(time_);
    for (std::size_t die = 0; die < shown.size(); ++die)
        shown[die].position += lead_in_.at(die) * (1 - share_of(time_, 0, lead_in_seconds));
    return shown;
}

void DiceTray::draw(render::DrawList& list) const {
    tray_.draw(list, placed(above(centre_), glm::vec3{edge_}));
    int die = 0;
    for (dice::Pose pose : dice_within_reach(speed_die_ == nullptr ? 2 : dice::most_dice)) {
        const bool waits = pose.position == on_the_rim;
        const glm::vec3 below = on_table({pose.position.x, 0, pose.position.z});
        if (die < hovered_) {
            pose.position.y += hover_lift;
            if (!waits) stage_.draw_ring(list, below, 1.15F * edge_, render::linear(hover_gold));
        }
        (++die == dice::most_dice ? *speed_die_ : die_)
            .draw(list, placed(on_table(pose.position), glm::vec3{edge_}) * glm::mat4_cast(pose.rotation));
        if (!waits) stage_.draw_contact_shadow(list, below, 0.62F * edge_, (pose.position.y - 0.5F) * edge_);
    }
}

}  // namespace parlor::scene
