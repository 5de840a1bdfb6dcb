#pragma once

#include <array>
#include <memory>
#include <optional>

#include "dice/throw.hpp"
#include "feed/command.hpp"
#include "scene/dice_hand.hpp"
#include "scene/stage.hpp"

namespace parlor::scene {

struct TrayPlace {
    glm::vec2 centre;
    float die_edge;
    bool has_speed_die = false;  ///< It waits on the tray's rim after a throw of only two.
};

/// Shows recorded throws, sounds their impacts, and lets the dice be thrown by hand.
class DiceTray {
public:
    DiceTray(Stage& stage, TrayPlace place);

    /// Moves on to this time of a throw, from its start if it is not the one in the tray.
    void show(const std::shared_ptr<const dice::Throw>& thrown, float time);
    /// Goes to the end of a throw in silence.
    void rest_after(const std::shared_ptr<const dice::Throw>& thrown);
    /// Lays the dice down to show `roll`, if it is one.
    void rest_on(Roll roll);

    /// Lets the pointer pick up `count` dice, which is 0 while none may be thrown. Returns the command that
    /// tells the host of a fling.
    std::optional<Command> run_hand(ui::Kit& kit, int count);

    /// A close look at where a throw will settle, which is shown for `seconds`.
    Shot shot_of(const dice::Throw& thrown, float seconds) const;
    /// The dice as they are shown now, in the tray's own space.
    dice::Poses poses() const;
    /// Where a point of the tray's own space is on the table.
    glm::vec3 on_table(glm::vec3 point) const;

    void draw(render::DrawList& list) const;

private:
    /// The point of the tray's own space, at this height of it, that lies under a pixel.
    std::optional<glm::vec2> under(glm::vec2 pixel, float height) const;
    /// The first `count` dice, from the felt or else from the rim.
    dice::Poses dice_within_reach(int count) const;
    void offer_dice(ui::Kit& kit, int count);
    void draw_hint(ui::Kit& kit) const;
    std::optional<Command> carry_dice(ui::Kit& kit);

    Stage& stage_;
    const render::Model& tray_;
    const render::Model& die_;
    const render::Model* speed_die_;  ///< Null in a game without one.
    glm::vec2 centre_;
    float edge_;
    std::shared_ptr<const dice::Throw> throw_;
    float time_ = 0;
    std::optional<DiceHand> hand_;
    std::optional<dice::Poses> let_go_;  ///< The dice as they left the hand, until their throw is shown.
    /// From where each die's throw starts to where it was let go.
    std::array<glm::vec3, dice::most_dice> lead_in_{};
    int hovered_ = 0;  ///< How many dice a press would pick up.
};

}  // namespace parlor::scene
