#pragma once

#include "guest/mirrored_game.hpp"

namespace parlor::monopoly {

guest::MirroredGame mirrored_game();

}  // namespace parlor::monopoly
