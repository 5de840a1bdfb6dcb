// What the program needs of a game's scene and panels.
#pragma once

#include <memory>

#include "match/session.hpp"
#include "scene/dice_tray.hpp"

namespace parlor::scene {

/// It changes how a game is shown, and never what happens.
struct Pace {
    float speed = 1;
    bool instant = false;

    bool operator==(const Pace&) const = default;
};

struct HudAreas {
    ui::Rect left;
    ui::Rect board;
    ui::Rect right;
};

class Table {
public:
    virtual ~Table() = default;

    virtual const Session& session() const = 0;
    virtual DiceTray& tray() = 0;
    /// Half the width of what the camera should fit.
    virtual float reach() const = 0;
    /// A close look at the players' pieces, before the game starts.
    virtual Viewpoint showcase() const = 0;

    /// Moves the animations on, and commits one step of the game at most.
    virtual void update(float seconds, Pace pace) = 0;
    /// Finishes the running animations. It decides nothing.
    virtual void skip() = 0;
    /// Ends the game as it stands.
    virtual void adjourn() = 0;

    virtual bool animating() const = 0;
    /// Whether nothing will move until a person acts.
    virtual bool waiting() const = 0;
    virtual bool only_bots_left() const = 0;

    virtual void draw(render::DrawList& list) const = 0;
    /// While `paused`, everything can be read and nothing can be played.
    virtual void hud(ui::Kit& kit, const HudAreas& areas, bool paused) = 0;
};

/// A game that the desktop program can play.
struct GameModule {
    const GameKind* kind;
    std::unique_ptr<Table> (*make_table)(Stage& stage, std::unique_ptr<Session> session);
};

}  // namespace parlor::scene
