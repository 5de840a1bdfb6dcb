// How the table names things for people.
#pragma once

#include "catan/text/game_info.hpp"
#include "catan/text/words.hpp"

namespace parlor::catan {

/// "2 Scarecrow and 1 Heirloom".
std::string describe(const Theme& theme, const Developments& cards);
/// "2 ore for 1 of any other kind".
std::string describe(const Harbor& harbor);

/// An action as an order: "Roll the dice".
std::string advice(const GameInfo& game, const Action& action);

}  // namespace parlor::catan
