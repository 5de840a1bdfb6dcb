#pragma once

#include "core/names.hpp"

namespace parlor {

inline constexpr Names<6> level_names{"human", "easy", "medium", "hard", "random", "baseline"};

}  // namespace parlor
