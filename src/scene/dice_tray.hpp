#pragma once

#include <memory>

#include "dice/throw.hpp"
#include "feed/command.hpp"
#include "scene/dice_hand.hpp"
#include "scene/stage.hpp"

namespace parlor::scene {

struct TrayPlace {
    glm::vec2 centre;
    float die_edge;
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

    /// Lets the pointer pick the dice up while `may_throw`. Returns the command that tells the host of a
    /// fling.
    std::optional<Command> run_hand(ui::Kit& kit, bool may_throw);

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
    void offer_dice(ui::Kit& kit);
    void draw_hint(ui::Kit& kit) const;
    std::optional<Command> carry_dice(ui::Kit& kit);

    Stage& stage_;
    const render::Model& tray_;
    const render::Model& die_;
    glm::vec2 centre_;
    float edge_;
    std::shared_ptr<const dice::Throw> throw_;
    float time_ = 0;
    std::optional<DiceHand> hand_;
    std::optional<dice::Poses> let_go_;   ///< The dice as they left the hand, until their throw is shown.
    std::array<glm::vec3, 2> lead_in_{};  ///< From where each die's throw starts to where it was let go.
    bool hovered_ = false;
};

}  // namespace parlor::scene
