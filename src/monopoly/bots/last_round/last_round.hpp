// In the last round of a round limit, every decision goes by the chance of winning the final count.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Returns nothing if the bot has a debt that it cannot raise, and no winning offer to accept.
/// trading/debt_trades.hpp decides then.
std::optional<Move> last_round_move(const Situation& now);

}  // namespace parlor::monopoly::bots
