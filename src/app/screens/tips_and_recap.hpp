#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// The first-time tips, and the recap of what has changed since a person's last turn.
class TipsAndRecap {
public:
    /// Cuts a tip from the bottom of `room`, which is just above the action card, if one is due and fits.
    void run_tip(Context& context, const scene::TableGuide& table, const Status& status, ui::Rect& room);
    /// Draws the recap at the top of `room`, if there is one and it fits. Returns whether it did.
    bool run_recap(ui::Kit& kit, scene::TableGuide& table, const Seating& seating, ui::Rect room);

private:
    void retire_ignored_tip(Settings& settings);

    Progress progress_;
    std::string_view shown_tip_;  ///< This tip was shown at `progress_`.
    std::map<std::string_view, int> times_ignored_;
    bool recap_closed_ = false;
};

}  // namespace parlor::app
