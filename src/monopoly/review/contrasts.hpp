// What a good player would say of a legal move. Each is empty if there is nothing in particular to say.
#pragma once

#include "monopoly/text/game_info.hpp"
#include "parlor/monopoly/bots.hpp"

namespace parlor::monopoly {

/// What the move cost beside the better one, in the past tense.
Message fault_of(const GameInfo& game, const View& view, const Action& played, const Action& better);
/// For two trades of the same deeds.
Message contrast_of_prices(const View& view, const Action& played, const Action& better);
/// What the move does, in the present tense, so that it suits one that was made and one that was missed.
Message merit_of(const GameInfo& game, const View& view, const Action& action);

}  // namespace parlor::monopoly
