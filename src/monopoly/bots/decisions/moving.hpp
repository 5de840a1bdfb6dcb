// Decides how far to go after a bus or triples.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

Move choose_steps(const Situation& now);

}  // namespace parlor::monopoly::bots
