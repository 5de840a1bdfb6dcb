#pragma once

#include <optional>

#include "catan/bots/decisions/situation.hpp"

namespace parlor::catan::bots {

/// Returns the next move of a sure win in this turn, or else an offer that would make one. Once such an offer
/// is answered, it confirms an answer that wins, or cancels.
std::optional<Move> winning_move(const Rules& rules, const View& view, const Memory& memory,
                                 const Brief& brief);

}  // namespace parlor::catan::bots
