#pragma once

#include "scene/advice/hint.hpp"
#include "scene/game_log.hpp"
#include "scene/slow_thinker.hpp"
#include "scene/table.hpp"
#include "scene/turn_sign.hpp"

namespace parlor::scene {

/// The part of a FeedTable that needs none of its game's types: the status, the dice, the log and the hint.
class TableBase : public Table {
public:
    DiceTray& tray() final { return tray_; }
    const DiceTray& tray() const final { return tray_; }
    const Status& status() const final { return status_; }

    std::vector<Switch> switches(Seat seat) const override;
    Message last_line() const final { return log_.last_line(); }

    void hud(ui::Kit& kit, const HudAreas& areas, bool paused) final;
    void draw_marks(ui::Kit& kit, ui::Rect room) override;
    void draw_log(ui::Kit& kit, ui::Rect rect) final { log_.draw(kit, rect, status_.seating); }
    void draw_last_events(ui::Kit& kit, ui::Rect column) final {
        log_.draw_last_events(kit, column, status_.seating);
    }
    void set_company(const Company& company) final;

protected:
    TableBase(Stage& stage, TrayPlace tray) : stage_(stage), tray_(stage, tray) {}

    bool online() const { return status_.seating.online; }
    /// Whether the seat's decisions are made at this screen just now.
    bool plays_here(Seat seat) const { return (status_.seating.local - company_.stand_ins).contains(seat); }
    bool awaits_another_screen() const;
    /// Those of the hint, or else those that have been pointed out, once all is shown.
    MoveMarks marks() const;
    /// Takes away the hint and every mark.
    void forget_advice();
    /// Moves the signs of the turn and of a slow bot on, and sounds the call for a person at an online table.
    void announce(float seconds, Seat turn_shown);

    /// The chips, the action card and whatever else is the game's own.
    virtual void draw_panels(ui::Kit& kit, const HudAreas& areas, bool paused) = 0;
    /// What the label of a marked move should not hide.
    virtual std::vector<Landmark> landmarks() const = 0;
    /// Lets the person who is asked throw the dice by hand, if they are `in_reach`.
    virtual void offer_dice(ui::Kit& kit, bool in_reach) = 0;
    /// Forgets whatever people were in the middle of.
    virtual void close_panels() = 0;
    /// Forgets as much of that as an online game has left behind, as it moves on under open panels.
    virtual void close_overtaken_panels() = 0;

    Stage& stage_;
    DiceTray tray_;
    GameLog log_;
    Hint hint_;
    std::vector<MoveMark> pointed_out_;
    Status status_;
    Company company_;

private:
    /// The bot whose move is due, if nothing is left to show before it.
    Seat bot_due() const;

    TurnSign turn_sign_;
    SlowThinker thinker_;
};

}  // namespace parlor::scene
