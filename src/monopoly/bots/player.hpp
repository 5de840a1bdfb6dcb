#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// The move of a bot of any style, at any prompt.
Move choose_move(const Situation& now, Random random);

}  // namespace parlor::monopoly::bots
