#pragma once

#include "parlor/core/message.hpp"
#include "parlor/core/seat.hpp"

namespace parlor {

struct Standing {
    Seat seat;
    Message result;  ///< Such as "Worth $2,340" or "Out".
    Message detail;

    bool operator==(const Standing&) const = default;
};

/// A sum up to which the table acts for a person, such as a limit for their bids.
struct StandingOrder {
    std::string occasion;  ///< The only one on which it holds, in the table's own words. Empty for no order.
    int limit = 0;

    bool operator==(const StandingOrder&) const = default;
};

}  // namespace parlor
