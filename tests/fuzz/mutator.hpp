#pragma once

#include <string>

#include "parlor/core/random.hpp"

namespace parlor::fuzz {

/// A JSON text with one fault: torn, with bytes changed, or with one value replaced, dropped or repeated.
std::string mutated(const std::string& text, Random& random);

}  // namespace parlor::fuzz
