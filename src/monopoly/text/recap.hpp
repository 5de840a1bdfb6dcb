#pragma once

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// What has changed for a seat, in whole sentences. It is empty if nothing has.
Message recap_of(const GameInfo& game, const TableView& before, const TableView& now, Seat seat);

}  // namespace parlor::monopoly
