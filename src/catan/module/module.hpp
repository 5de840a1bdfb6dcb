#pragma once

#include "module/game_module.hpp"

namespace parlor::catan {

GameModule game_module();

}  // namespace parlor::catan
