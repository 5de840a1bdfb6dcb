#pragma once

#include <span>

#include "parlor/core/message.hpp"

namespace parlor::app {

struct KeyHelp {
    Phrase keys;
    Phrase does;
};

/// Every key that the program answers to.
std::span<const KeyHelp> key_list();

}  // namespace parlor::app
