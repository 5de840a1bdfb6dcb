#pragma once

#include "offline/tune/tunable.hpp"

namespace parlor::monopoly {

/// The weights of this game's bots, for `parlor-tune`.
tune::Tunable tunable();

}  // namespace parlor::monopoly
