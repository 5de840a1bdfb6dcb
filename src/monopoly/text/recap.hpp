#pragma once

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

/// What changed for a seat, as phrases that follow its name: "got Tea Dock", "is $120 down".
std::vector<std::string> changes_of(const GameInfo& game, const TableView& before, const TableView& now,
                                    Seat seat);

}  // namespace parlor::monopoly
