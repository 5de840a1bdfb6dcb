#pragma once

#include <optional>
#include <string>

#include "parlor/catan/state.hpp"

namespace parlor::catan {

/// The first rule of the island, its supplies or the order of play that the state breaks, in words.
/// A state with no fault can always be played on.
std::optional<std::string> find_fault(const Rules& rules, const State& state);

/// Works out the counts that follow from the rest: hand sizes, road lengths and the bank.
void recount(const Rules& rules, State& state);

}  // namespace parlor::catan
