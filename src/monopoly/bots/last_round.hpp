// Every decision of the last round under a round limit. Each goes by the chance of winning the final count.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Nothing if the bot has a debt that it cannot raise, and no winning offer before it. survival.hpp decides
/// then.
std::optional<Move> last_round_move(const Situation& now);

}  // namespace parlor::monopoly::bots
