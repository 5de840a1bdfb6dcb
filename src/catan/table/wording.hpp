// How the table names things for people.
#pragma once

#include "catan/table/cast.hpp"

namespace parlor::catan {

std::string word_for(Resource resource);
/// "2 wool and 1 ore", or "nothing".
std::string describe(const Cards& cards);
/// "2 Scarecrow and 1 Heirloom".
std::string describe(const Theme& theme, const Developments& cards);
/// "ore 6", or "the desert".
std::string describe(const Island& island, Hex hex);
/// "ore 6, grain 8 and wool 5".
std::string describe(const Island& island, Corner corner);
/// "2 ore for 1 of any other kind".
std::string describe(const Harbor& harbor);

/// An action as an order: "Roll the dice".
std::string advice(const Cast& cast, const Action& action);

}  // namespace parlor::catan
