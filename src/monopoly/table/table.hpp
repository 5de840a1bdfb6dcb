#pragma once

#include "scene/table.hpp"

namespace parlor::monopoly {

scene::GameModule game_module();

}  // namespace parlor::monopoly
