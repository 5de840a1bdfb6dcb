// What a trade would do for either side.
#pragma once

#include <cstdint>
#include <vector>

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

struct TradeNote {
    enum class Kind : std::uint8_t { completion, break_up, fee };

    Kind kind;
    Message text;
};

/// What follows from handing over `offer.give`: the groups that it completes or breaks up, and the fee for
/// its mortgages. `giver` and `receiver` are the two names, which the caller may have shortened.
std::vector<TradeNote> trade_notes(const GameInfo& game, const TableView& state, const Offer& offer,
                                   const Message& giver, const Message& receiver);

}  // namespace parlor::monopoly
