#pragma once

#include <span>
#include <string_view>

namespace parlor::app {

struct KeyHelp {
    std::string_view keys;
    std::string_view does;
};

/// Every key that the program answers to.
std::span<const KeyHelp> key_list();

}  // namespace parlor::app
