#pragma once

#include "guest/mirrored_game.hpp"

namespace parlor::catan {

guest::MirroredGame mirrored_game();

}  // namespace parlor::catan
