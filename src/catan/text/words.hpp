// What the table and the review call cards and places.
#pragma once

#include <string>

#include "parlor/catan/island.hpp"

namespace parlor::catan {

std::string word_for(Resource resource);
/// "2 wool and 1 ore", or "nothing".
std::string describe(const Cards& cards);
/// "ore 6", or "the desert".
std::string describe(const Island& island, Hex hex);
/// "ore 6, grain 8 and wool 5".
std::string describe(const Island& island, Corner corner);

}  // namespace parlor::catan
