// What a good player would say of a legal move. Each is empty if there is nothing in particular to say.
#pragma once

#include "catan/text/game_info.hpp"

namespace parlor::catan {

/// What the move cost beside the better one, in the past tense.
Message fault_of(const GameInfo& game, const View& view, const Action& played, const Action& better);
/// What the move does, in the present tense, so that it suits one that was made and one that was missed.
Message merit_of(const GameInfo& game, const View& view, const Action& action);
/// For two moves that differ only in their place, such as two corners for a settlement.
Message contrast_of_like_moves(const GameInfo& game, const View& view, const Action& played,
                               const Action& better);

/// "7 pips".
Message count_of_pips(int count);
/// "a city", for a verb that buys something.
Message a_purchase(const GameInfo& game, Verb purchase);

}  // namespace parlor::catan
