#pragma once

#include "scene/table.hpp"

namespace parlor::catan {

scene::GameModule game_module();

}  // namespace parlor::catan
