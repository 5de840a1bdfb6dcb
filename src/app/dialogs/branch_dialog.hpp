#pragma once

#include "app/screen.hpp"

namespace parlor::app {

/// Lets people choose who plays each seat of a game that goes on from a point of a replay.
/// Returns nothing until it is answered, and false if it is cancelled.
std::optional<bool> ask_to_branch(Context& context, int round, bool unfinished, Setup& setup);

}  // namespace parlor::app
