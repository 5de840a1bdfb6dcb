#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// The first-time tips, and the recap of what has changed since a person's last turn.
class TipsAndRecap {
public:
    /// Cuts their cards from the top of the log's room, as far as they fit.
    void run(Context& context, scene::TableGuide& table, const Status& status, ui::Rect& room);

private:
    void retire_ignored_tip(Settings& settings);

    std::size_t step_ = 0;
    std::string_view shown_tip_;  ///< This tip was shown at `step_`.
    std::map<std::string_view, int> times_ignored_;
    bool recap_closed_ = false;
};

}  // namespace parlor::app
