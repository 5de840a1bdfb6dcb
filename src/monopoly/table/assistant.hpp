// Moves that the table makes on a person's behalf.
#pragma once

#include <optional>
#include <vector>

#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly {

/// Bids for people up to the limit that each has set, and passes for one who could not raise a bid.
class BiddingAgent {
public:
    void set_limit(Seat seat, Money limit) { limits_[seat] = limit; }
    /// Limits last for one auction.
    void forget() { limits_ = {}; }

    /// The move to make for the human who is asked, if there is no need to ask.
    std::optional<Action> move(const Rules& rules, const State& state) const;

private:
    PerSeat<std::optional<Money>> limits_;
};

/// A street on which the seat could build now, or no_square.
Square buildable_street(const Rules& rules, const State& state, Seat seat);

/// Sales and mortgages that bring the pending seat's cash to `wanted`; empty if it is there, or out of reach.
std::vector<Action> plan_to_raise(const Rules& rules, State state, Money wanted);

}  // namespace parlor::monopoly
