// Putting into words what decided a trade. `terms` are from the bot, and are those of the bargain.
#pragma once

#include "monopoly/bots/bargain.hpp"

namespace parlor::monopoly::bots {

std::string_view reason_to_trade(const Situation& now, const Bargain& bargain, const Offer& terms);
std::string_view reason_to_refuse(const Situation& now, const StatusQuo& before, const Bargain& bargain,
                                  const Offer& terms);

}  // namespace parlor::monopoly::bots
