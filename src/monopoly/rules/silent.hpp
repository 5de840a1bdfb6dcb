// `apply` for loops that know their verb and want no events: there is nothing left to look up.
#pragma once

#include "parlor/monopoly/detail/silent.hpp"

namespace parlor::monopoly {

/// `seat` must be the pending one. rules.cpp lists the verbs that this is compiled for.
template <Verb verb>
void apply_silently(const Rules& rules, State& state, Seat seat, Square square = no_square);

/// Rolling and the throw in one, for a mover who is not in jail. The answer is the next prompt if that is
/// `roll` or `end_turn`, and otherwise `none`.
Prompt roll_silently(const Rules& rules, State& state, Roll roll);

}  // namespace parlor::monopoly
