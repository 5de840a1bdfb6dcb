// What the program needs of a game's scene and panels.
#pragma once

#include <functional>
#include <memory>

#include "match/session.hpp"
#include "scene/dice_tray.hpp"
#include "scene/switch.hpp"
#include "text/guide.hpp"

namespace parlor::review {
class Reviewer;
}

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
    /// Called with the room that is left for the log, from which it may cut panels of its own.
    std::function<void(ui::Rect&)> before_log = [](ui::Rect&) {};
};

class Table {
public:
    virtual ~Table() = default;

    virtual const Session& session() const = 0;
    virtual DiceTray& tray() = 0;
    virtual Extent extent() const = 0;
    /// The height that the game's own panels take from the bottom of the board's area.
    virtual float dock_height() const { return 0; }
    /// A look at what the setup screen chooses.
    virtual Viewpoint showcase() const = 0;

    /// Moves the animations on, and commits one step of the game at most.
    virtual void update(float seconds, Pace pace) = 0;
    /// Finishes the running animations. It decides nothing.
    virtual void skip() = 0;
    /// Ends the game as it stands.
    virtual void adjourn() = 0;
    /// Gives a seat to a person or to a bot.
    virtual void hand_over(Seat seat, Controller controller) = 0;
    /// Turns the hands face down if several people share the screen, since any of them may be looking now.
    virtual void cover_hands() {}
    /// Those of the person at a seat, or with Seat::none those of the whole table.
    virtual std::vector<Switch> switches(Seat seat) const = 0;
    virtual void flip(Seat seat, const Switch& which) = 0;

    /// The person whose last action can be taken back, or Seat::none.
    virtual Seat undoer() const = 0;
    virtual void undo() = 0;

    virtual void use_real_dice(bool real) = 0;
    /// The person who must now say what their own dice show, or Seat::none.
    virtual Seat thrower() const = 0;
    /// Without a roll, the table throws this once.
    virtual void enter_roll(std::optional<Roll> roll) = 0;

    /// For a replay: shows `whole`, which must outlive the table, as it stood after `from` steps. `update`
    /// then plays its steps up to `until`.
    virtual void replay(const Session& whole, std::size_t from, std::size_t until) = 0;
    /// Moves that limit, and lets what is moving finish.
    virtual void replay_until(std::size_t until) = 0;
    /// How many steps of the game have been played on this table.
    virtual std::size_t position() const = 0;

    /// The person whose decision the table waits for, or Seat::none.
    virtual Seat asked() const = 0;
    virtual std::vector<Chapter> guide() const = 0;
    /// For the person who is asked, the most pressing first.
    virtual std::vector<Tip> tips() const = 0;
    /// Empty unless a person's turn is about to begin, and it is not their first.
    virtual const std::vector<RecapLine>& recap() = 0;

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
    std::unique_ptr<review::Reviewer> (*reviewer)(const Session& session);
};

/// A GameModule::make_table.
template <class Concrete>
std::unique_ptr<Table> make_table(Stage& stage, std::unique_ptr<Session> session) {
    return std::make_unique<Concrete>(stage, std::move(session));
}

}  // namespace parlor::scene
