#pragma once

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly {

/// The board that ships with the game, with the options of the `standard` preset.
/// Throws an Error if its files cannot be read: see parlor/core/resources.hpp.
Rules standard_rules();

}  // namespace parlor::monopoly
