#include "app/screens/roll_off.hpp"

#include <algorithm>
#include <numeric>

#include "parlor/core/assert.hpp"

namespace parlor::app {

RollOff::RollOff(int players) : throws_(players), contenders_(players) {
    std::iota(contenders_.begin(), contenders_.end(), 0);
}

void RollOff::record(int sum) {
    PARLOR_ASSERT(!winner());
    throws_.at(thrower()).push_back(sum);
    if (++thrown_ < contenders_.size()) return;
    const auto last_throw = [&](int player) { return throws(player).back(); };
    const int best = last_throw(std::ranges::max(contenders_, {}, last_throw));
    std::erase_if(contenders_, [&](int player) { return last_throw(player) < best; });
    thrown_ = 0;
}

std::optional<int> RollOff::winner() const {
    return contenders_.size() == 1 ? std::optional(contenders_.front()) : std::nullopt;
}

bool RollOff::contends(int player) const {
    return std::ranges::find(contenders_, player) != contenders_.end();
}

}  // namespace parlor::app
