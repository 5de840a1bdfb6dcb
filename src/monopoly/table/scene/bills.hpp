// Cash as bills. The engine knows only totals, so the Bank is always making change.
#pragma once

#include <array>

#include "parlor/monopoly/board.hpp"

namespace parlor::monopoly {

inline constexpr int bill_ranks = 7;
inline constexpr std::array<Money, bill_ranks> bill_values{1, 5, 10, 20, 50, 100, 500};

/// The number of bills of each rank.
using Bills = std::array<int, bill_ranks>;

/// The bills with which a sum is paid.
Bills fewest_bills(Money sum);

/// The bills on a player's mat: small change as far as the cash goes, and the rest in the fewest bills.
Bills bills_held(Money cash);

}  // namespace parlor::monopoly
