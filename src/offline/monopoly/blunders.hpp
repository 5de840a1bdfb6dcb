// The blunders that `review-calibration blunders` plants for the coach to find.
#pragma once

#include <span>

#include "offline/calibration/blunder.hpp"

namespace parlor::monopoly {

std::span<const review::Blunder> blunders();

}  // namespace parlor::monopoly
