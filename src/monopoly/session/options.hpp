#pragma once

#include "match/options.hpp"
#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly {

std::vector<OptionSpec> option_specs();
Options to_options(const OptionValues& values);

}  // namespace parlor::monopoly
