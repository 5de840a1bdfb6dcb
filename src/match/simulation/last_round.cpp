#include "match/simulation/last_round.hpp"

#include "match/setup.hpp"

namespace parlor {

int last_round_for_bots(const Setup& setup) {
    constexpr std::string_view limit = "round_limit";
    return last_round_for_bots(setup.options.contains(limit) ? number_option(setup.options, limit) : 0);
}

}  // namespace parlor
