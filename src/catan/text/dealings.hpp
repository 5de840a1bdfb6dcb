// What can be bought, and what the bank makes of a trade.
#pragma once

#include <vector>

#include "catan/text/game_info.hpp"

namespace parlor::catan {

/// Empty for a verb that buys nothing.
Cards cost_of(const Costs& costs, Verb verb);
Message name_of_purchase(const GameInfo& game, Verb verb);

/// The harbor that a building on the corner would have, or null.
const Harbor* harbor_at(const Island& island, Corner corner);

struct BankPlan {
    std::vector<Action> trades;
    Message refusal;
};

/// The terms as single trades with the bank, each at the best rate of the player whose turn it is. The rules
/// have yet to check each of them.
BankPlan plan_with_bank(const GameInfo& game, const PublicState& state, const Terms& terms, OpenSide open);

}  // namespace parlor::catan
