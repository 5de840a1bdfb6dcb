// Counts and lists of the game's things, which sentences take as arguments.
#pragma once

#include "monopoly/text/game_info.hpp"

namespace parlor::monopoly {

// "1 house", "2 houses", and so on.
Message counted_houses(int count);
Message counted_hotels(int count);
Message counted_deeds(int count);

/// "Tea Dock, a jail card and $50", or "nothing".
Message list_bundle(const GameInfo& game, const TableView& state, const Bundle& bundle);

/// The same, but with more than two deeds counted and not named, and no mention of mortgages.
Message list_bundle_briefly(const Theme& theme, const Bundle& bundle);

/// "2 houses and 1 hotel": the buildings that `more` has on these streets beyond those of `fewer`, or empty.
/// A street that goes from bare to a hotel counts as one hotel, without the houses on the way.
Message list_buildings_between(const GameInfo& game, const TableView& fewer, const TableView& more,
                               SquareSet streets);

}  // namespace parlor::monopoly
