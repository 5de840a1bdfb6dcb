#pragma once

#include "online/game/table_game.hpp"

namespace parlor::monopoly {

online::OnlineGame online_game();

}  // namespace parlor::monopoly
