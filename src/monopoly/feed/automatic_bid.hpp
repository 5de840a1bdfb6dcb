// The bids and passes that a table makes on a person's behalf.
#pragma once

#include <optional>
#include <string>

#include "feed/status.hpp"
#include "monopoly/feed/view.hpp"

namespace parlor::monopoly {

/// The key that ties a bidding limit to the running auction, or empty if there is none. Saved games store it,
/// and players never read it.
std::string auction_occasion(const TableView& state, const Progress& progress);

/// The move to make for the person who is asked to bid, if there is no need to ask: a bid up to the limit
/// that they have set, or a pass for one who could not raise a bid.
std::optional<Action> automatic_bid(const Rules& rules, const TableView& state, const Progress& progress,
                                    const PerSeat<StandingOrder>& limits);

/// How far an automatic bid goes above the high bid.
inline constexpr Money automatic_bid_step = 10;

}  // namespace parlor::monopoly
