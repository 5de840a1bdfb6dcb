// What the program needs of a game's board and panels, with an interface for each kind of caller.
#pragma once

#include "feed/command.hpp"
#include "feed/switch.hpp"
#include "scene/dice_tray.hpp"
#include "scene/hud_areas.hpp"
#include "scene/pace.hpp"
#include "text/guide.hpp"

namespace parlor::scene {

/// For any screen that has a game standing on the table.
class TableScene {
public:
    virtual ~TableScene() = default;

    virtual void draw(render::DrawList& list) const = 0;
    virtual DiceTray& tray() = 0;
    virtual const DiceTray& tray() const = 0;
    virtual Extent extent() const = 0;
    /// The height that the game's own panels take from the bottom of the board's area.
    virtual float dock_height() const { return 0; }
    /// Whether they fill the left column too, so that the board must not reach into it.
    virtual bool fills_left_column() const { return false; }
    /// A look at what the setup screen chooses.
    virtual Viewpoint showcase() const = 0;
};

/// For the menus and dialogs, which read how a game stands and tell its host what people choose.
class TableControls {
public:
    virtual ~TableControls() = default;

    virtual const Status& status() const = 0;
    /// The status must allow the command.
    virtual void send(const Command& command) = 0;
    /// Those of the person at a seat, or with Seat::none those of the whole table.
    virtual std::vector<Switch> switches(Seat seat) const = 0;
};

/// For the help, the tips and the recap.
class TableGuide {
public:
    virtual ~TableGuide() = default;

    virtual std::vector<Chapter> how_to_play() const = 0;
    /// The person whose decision the table waits for, or Seat::none.
    virtual Seat asked() const = 0;
    /// For the person who is asked, the most pressing first.
    virtual std::vector<Tip> tips() const = 0;
    /// Empty unless a person's turn is about to begin, and it is not their first.
    virtual const std::vector<RecapLine>& recap() = 0;
    /// The log's last line, which once the game is over tells how it was won.
    virtual Message last_line() const = 0;
};

/// For the review, which shows a position without the table's panels.
class TableExhibit {
public:
    virtual ~TableExhibit() = default;

    /// Marks the moves that have been pointed out, with their labels inside `room`.
    virtual void draw_marks(ui::Kit& kit, ui::Rect room) = 0;
    /// What a seat holds, in one row. Cards that the feed does not have lie face down.
    virtual void draw_held(ui::Kit& /*kit*/, ui::Rect /*row*/, Seat /*seat*/) {}
};

/// For the screens that play a game or a replay.
class Table : public TableScene, public TableControls, public TableGuide, public TableExhibit {
public:
    /// Takes in whatever the feed has brought.
    virtual void receive() = 0;
    /// Moves the animations on, and tells the feed once all is shown.
    virtual void update(float seconds, Pace pace) = 0;
    /// Finishes the running animations. It decides nothing.
    virtual void skip() = 0;
    virtual bool animating() const = 0;
    /// Whether nothing will move until a person acts, here or at another screen.
    virtual bool waiting() const = 0;
    /// Whether nothing moves, not even what the last events have left in flight.
    virtual bool at_rest() const = 0;
    virtual bool only_bots_left() const = 0;
    /// Whether the turn that is being shown is a bot's.
    virtual bool bots_turn() const = 0;
    /// Lets a person's turn end by itself when nothing else is left to do.
    virtual void end_idle_turns(bool on) = 0;

    /// While `paused`, everything can be read and nothing can be played.
    virtual void hud(ui::Kit& kit, const HudAreas& areas, bool paused) = 0;
    /// The drawer that tells the whole game.
    virtual void draw_log(ui::Kit& kit, ui::Rect rect) = 0;
    /// The last three events, at the top of `column`, as far as they fit.
    virtual void draw_last_events(ui::Kit& kit, ui::Rect column) = 0;
    /// Turns the hands face down if several people share the screen, since any of them may be looking now.
    virtual void cover_hands() {}

    // These are for an online table.
    virtual void set_company(const Company& company) = 0;
    /// Says whether players from other screens may be looking at this one.
    virtual void expect_onlookers(bool /*expected*/) {}
};

}  // namespace parlor::scene
