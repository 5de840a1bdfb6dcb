#pragma once

#include "offline/tune/tunable.hpp"

namespace parlor::catan {

/// Describes the weights of Catan's bots to `parlor-tune`.
tune::Tunable tunable();

}  // namespace parlor::catan
