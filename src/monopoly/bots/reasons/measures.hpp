// Says how each reason gets its figures.
#pragma once

#include <span>

#include "monopoly/bots/reasons/facts.hpp"

namespace parlor::monopoly::bots {

struct Measure {
    ListedReason reason;
    /// Returns the reason with its figures, the bare reason if they do not bear it out, or a more exact one.
    ListedReason (*take)(const Facts& facts, ListedReason reason);
};

std::span<const Measure> deed_measures();
std::span<const Measure> trade_measures();

}  // namespace parlor::monopoly::bots
