#pragma once

#include "module/game_module.hpp"

namespace parlor::monopoly {

GameModule game_module();

}  // namespace parlor::monopoly
