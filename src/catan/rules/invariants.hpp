#pragma once

#include <optional>

#include "parlor/catan/state.hpp"
#include "parlor/core/message.hpp"

namespace parlor::catan {

/// The first rule of the island, its supplies or the order of play that the state breaks, if any.
/// A state with no fault can always be played on.
std::optional<Message> find_fault(const Rules& rules, const State& state);

/// Works out the counts that follow from the rest: hand sizes, road lengths and the bank.
void recount(const Rules& rules, State& state);

}  // namespace parlor::catan
