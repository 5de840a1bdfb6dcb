#pragma once

#include <optional>

#include "parlor/core/message.hpp"
#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly {

/// The first rule of the board or its supplies that a waiting or finished game breaks, if any.
/// A state that passes, and whose squares and seats are in range, is safe to play on.
std::optional<Message> find_fault(const Rules& rules, const State& state);

}  // namespace parlor::monopoly
