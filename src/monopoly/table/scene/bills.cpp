#include "monopoly/table/scene/bills.hpp"

#include <algorithm>
#include <functional>

#include "parlor/core/assert.hpp"

namespace parlor::monopoly {

Bills fewest_bills(Money sum) {
    PARLOR_ASSERT(sum >= 0);
    Bills bills{};
    for (int rank = bill_ranks - 1; rank >= 0; --rank) {
        bills.at(rank) = sum / bill_values.at(rank);
        sum %= bill_values.at(rank);
    }
    return bills;
}

Bills bills_held(Money cash) {
    Bills change{5, 5, 5, 6, 2, 2, 0};
    for (int rank = 0; rank < bill_ranks; ++rank) {
        change.at(rank) = std::min(change.at(rank), cash / bill_values.at(rank));
        cash -= change.at(rank) * bill_values.at(rank);
    }
    Bills bills = fewest_bills(cash);
    std::ranges::transform(bills, change, bills.begin(), std::plus{});
    return bills;
}

}  // namespace parlor::monopoly
