// The names of resources, pieces, cards and places, which go into sentences as arguments.
#pragma once

#include "catan/rules/edition.hpp"
#include "parlor/core/message.hpp"

namespace parlor::catan {

/// "ore", for the middle of a sentence.
Message resource_name(Resource resource);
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

// A number with its noun, such as "2 ore", "1 city" or "3 Fortune cards".
Message count_of(int count, Resource resource);
Message count_of(int count, const Theme& theme, Development card);
Message count_of_roads(int count);
Message count_of_settlements(int count);
Message count_of_cities(int count);
Message count_of_points(int count);

/// "2 wool and 1 ore", or "nothing".
Message describe(const Cards& cards);
/// One side of an offer, such as "1 ore and any card".
Message describe(const Cards& cards, bool and_any_card);
/// "ore 6", "the desert", or "a desert" where there are several.
Message describe(const Island& island, Hex hex);
/// "Ore 6", or "Desert".
Message hex_label(const Tile& tile);
/// "ore 6, grain 8 and wool 5".
Message describe(const Island& island, HexSet hexes);
Message describe(const Island& island, Corner corner);

}  // namespace parlor::catan
