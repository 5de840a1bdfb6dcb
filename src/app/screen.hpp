// What the screens have in common, and how one leads to another.
#pragma once

#include <algorithm>
#include <span>
#include <variant>

#include "scene/table.hpp"
#include "ui/widgets.hpp"

namespace parlor::app {

/// What the setup screen produces.
struct Plan {
    const scene::GameModule* game = nullptr;
    Setup setup;
    std::optional<int> starter;  ///< An index into the seats; without one, the dice decide.
};

namespace go {
struct Nowhere {};
struct ToMenu {};
struct ToSetup {
    const scene::GameModule* game;
};
struct Watch {
    const scene::GameModule* game;
};
/// A new game, through the roll-off if the plan has no starter.
struct Begin {
    Plan plan;
};
/// Straight to the table, with the seats in this order.
struct Play {
    const scene::GameModule* game;
    Setup setup;
};
struct Resume {};
struct Rematch {};
struct Quit {};
}  // namespace go

using Next = std::variant<go::Nowhere, go::ToMenu, go::ToSetup, go::Watch, go::Begin, go::Play, go::Resume,
                          go::Rematch, go::Quit>;

/// What outlives every screen.
struct Context {
    scene::Stage& stage;
    ui::Kit& kit;
    scene::Pace pace;
    audio::Volumes volumes;
    bool held = false;  ///< A question stands over the screen, so play must wait.
};

class Screen {
public:
    virtual ~Screen() = default;

    /// Moves on by `seconds`, and lays out the interface.
    virtual Next run(float seconds) = 0;
    /// What stands on the table.
    virtual const scene::Table& table() const = 0;
    virtual void draw(render::DrawList& list) const { table().draw(list); }
    /// The part of the screen that the panels leave for it.
    virtual ui::Rect free_area() const = 0;
    /// Whether nothing will move until a person acts.
    virtual bool waiting() const { return true; }
};

/// The same players in the same order round the table, beginning with `starter`.
inline Setup starting_with(Setup setup, int starter) {
    std::ranges::rotate(setup.seats, setup.seats.begin() + starter);
    return setup;
}

}  // namespace parlor::app
