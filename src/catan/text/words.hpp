// The names of resources, pieces, cards and places, which go into sentences as arguments.
#pragma once

#include "catan/rules/card_words.hpp"
#include "catan/rules/edition.hpp"
#include "parlor/core/message.hpp"

namespace parlor::catan {

/// "Ore", to stand alone or to begin a line.
Message resource_label(Resource resource);

Message robber_name(const Theme& theme);
Message deck_name(const Theme& theme);
Message card_name(const Theme& theme, Development card);
Message card_text(const Theme& theme, Development card);
Message award_name(const Theme& theme, Award award);
/// What players of the classic game call it, such as "(Knight)", to go under our name for it.
Message familiar_aside(Development card);
Message familiar_aside(Award award);
/// "Scarecrow (Knight)".
Message both_names(const Theme& theme, Development card);
Message both_names(const Theme& theme, Award award);
Message both_names_of_robber(const Theme& theme);

// A number with its noun, such as "1 city" or "3 Fortune cards".
Message count_of(int count, const Theme& theme, Development card);
Message count_of_settlements(int count);
Message count_of_cities(int count);

/// "ore 6", "the desert", or "a desert" where there are several.
Message describe(const Island& island, Hex hex);
/// "Ore 6", or "Desert".
Message hex_label(const Tile& tile);
/// "ore 6, grain 8 and wool 5".
Message describe(const Island& island, HexSet hexes);
Message describe(const Island& island, Corner corner);

}  // namespace parlor::catan
