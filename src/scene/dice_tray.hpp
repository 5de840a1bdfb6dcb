#pragma once

#include "dice/throw.hpp"
#include "scene/stage.hpp"

namespace parlor::scene {

struct TrayPlace {
    glm::vec2 centre;
    float die_edge;
};

/// Shows recorded throws, and sounds their impacts.
class DiceTray {
public:
    /// The dice begin by showing `roll`, if it is one.
    DiceTray(Stage& stage, TrayPlace place, Roll roll);

    /// Throws the dice and returns what they will show. Nothing is seen of it until `show`.
    Roll throw_dice(Random random);
    /// Makes the last throw come out as `roll`.
    void fix_result(Roll roll) { throw_ = dice::turned_to_show(std::move(throw_), roll); }
    float seconds() const { return throw_.seconds(); }
    /// Moves on to this time of the throw.
    void show(float time);
    /// Goes to the end of the throw in silence.
    void settle() { time_ = seconds(); }
    /// Lays the dice down to show `roll`, if it is one.
    void rest_on(Roll roll);

    void draw(render::DrawList& list) const;

private:
    Stage& stage_;
    const render::Model& tray_;
    const render::Model& die_;
    glm::vec2 centre_;
    float edge_;
    dice::Throw throw_;
    float time_ = 0;
};

}  // namespace parlor::scene
