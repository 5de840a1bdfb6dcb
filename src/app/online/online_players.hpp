#pragma once

#include "app/screen.hpp"
#include "guest/guest.hpp"

namespace parlor::app {

/// Shows who has each seat and who watches, and lets the table's host change that. `removing` is the person
/// whom it is asking about, from frame to frame. Returns whether it stays open.
bool run_online_players(Context& context, guest::Guest& guest, scene::TableControls& table,
                        std::optional<int>& removing);

}  // namespace parlor::app
