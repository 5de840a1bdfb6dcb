#pragma once

#include "app/screens/side_column.hpp"
#include "app/screens/tips_and_recap.hpp"

namespace parlor::app {

/// What a game in play looks like, whether it is run at this screen or at an online table: the toolbar, the
/// columns, the keys, and the way to its menu and its results.
class TableScreen : public Screen {
public:
    const scene::Table& table() const final { return table_; }
    ui::Rect free_area() const override;
    void cover_hands() { table_.cover_hands(); }

protected:
    /// The table must outlive every call.
    TableScreen(Context& context, scene::Table& table);

    /// Calls `move_on`, and then guards a question that it has brought, and opens the results once they are
    /// due.
    void advance_by(const std::function<void()>& move_on, bool instant);
    /// Lays out all but the dialogs. While `halted`, nothing can be played.
    void lay_out(bool halted);
    /// A button across the bottom of the right column.
    bool footer_button(ui::Rect& column, std::string_view id, const Message& label, ui::Tone tone);
    /// Cuts a panel for this many choices of speed from the top of the column, and returns its inside.
    ui::Rect speed_panel(ui::Rect& column, int rows);
    /// Cuts a row from that, labels it, and returns the rest of it.
    ui::Rect speed_row(ui::Rect& panel, const Message& label);

    virtual bool paused() const = 0;
    virtual void set_paused(bool paused) = 0;
    /// Why the game cannot be paused, nor its speed changed, at this screen; empty if it can.
    virtual Message refusal_to_set_pace() const { return {}; }
    /// Empty if the status's `undoer` may take their last action back.
    virtual Message refusal_to_undo() const = 0;
    virtual void undo() { table_.send(command::Undo{}); }
    virtual Message speed_label() const = 0;
    virtual void draw_speeds(ui::Rect& column) = 0;
    /// Takes from the areas whatever the screen's own signs need.
    virtual void draw_signs(scene::HudAreas& areas) = 0;
    /// The tips, the log and the last events, in what the action card has left of the right column.
    virtual void draw_side(ui::Rect room);
    virtual void open_menu() = 0;

    Context& context_;
    scene::Table& table_;
    SideColumn side_;
    bool showing_results_ = false;
    bool results_shown_ = false;

private:
    void draw_toolbar(ui::Rect bar);
    void draw_undo(ui::Rect rect);
    void read_keys();

    TipsAndRecap tips_and_recap_;
    bool choosing_speeds_ = false;
};

}  // namespace parlor::app
