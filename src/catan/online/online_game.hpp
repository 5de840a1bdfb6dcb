#pragma once

#include "online/game/table_game.hpp"

namespace parlor::catan {

online::OnlineGame online_game();

}  // namespace parlor::catan
