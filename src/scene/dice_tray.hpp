#pragma once

#include <memory>

#include "dice/throw.hpp"
#include "feed/command.hpp"
#include "scene/stage.hpp"

namespace parlor::scene {

struct TrayPlace {
    glm::vec2 centre;
    float die_edge;
};

/// Shows recorded throws, and sounds their impacts.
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

    void draw(render::DrawList& list) const;

private:
    Stage& stage_;
    const render::Model& tray_;
    const render::Model& die_;
    glm::vec2 centre_;
    float edge_;
    std::shared_ptr<const dice::Throw> throw_;
    float time_ = 0;
};

}  // namespace parlor::scene
