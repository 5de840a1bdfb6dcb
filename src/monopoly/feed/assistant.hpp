// Moves that the table makes on a person's behalf.
#pragma once

#include <optional>

#include "feed/status.hpp"
#include "monopoly/feed/view.hpp"

namespace parlor::monopoly {

/// What a limit for bids in the pending auction holds for; empty if there is no auction.
std::string auction_occasion(const TableView& state, const Progress& progress);

/// The move to make for the person who is asked to bid, if there is no need to ask: a bid up to the limit
/// that they have set, or a pass for one who could not raise a bid.
std::optional<Action> automatic_bid(const Rules& rules, const TableView& state, const Progress& progress,
                                    const PerSeat<StandingOrder>& limits);

/// A street on which the seat could build now, or no_square.
Square buildable_street(const Rules& rules, const TableView& state, Seat seat);

}  // namespace parlor::monopoly
