// Picks the reason that decided a trade. `terms` are from the bot's side, and are those of the valuation.
#pragma once

#include "monopoly/bots/trading/trade_valuation.hpp"

namespace parlor::monopoly::bots {

ListedReason reason_to_trade(const Situation& now, const TradeValuation& valuation, const Offer& terms);
ListedReason reason_to_refuse(const Situation& now, const StatusQuo& before, const TradeValuation& valuation,
                              const Offer& terms);

// These go by the terms alone, for a trade that no valuation decided.
ListedReason reason_to_trade(const Situation& now, const Offer& terms);
ListedReason reason_to_refuse(const Situation& now, const Offer& terms);

}  // namespace parlor::monopoly::bots
