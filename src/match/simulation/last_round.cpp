#include "match/simulation/last_round.hpp"

#include "match/setup.hpp"

namespace parlor {

int last_round_for_bots(const Setup& setup) {
    const auto limit = setup.options.find("round_limit");
    return last_round_for_bots(limit == setup.options.end() ? 0 : limit->second);
}

}  // namespace parlor
