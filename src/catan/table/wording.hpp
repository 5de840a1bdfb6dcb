// How the table names things for people.
#pragma once

#include "catan/session/words.hpp"
#include "catan/table/cast.hpp"

namespace parlor::catan {

/// "2 Scarecrow and 1 Heirloom".
std::string describe(const Theme& theme, const Developments& cards);
/// "2 ore for 1 of any other kind".
std::string describe(const Harbor& harbor);

/// An action as an order: "Roll the dice".
std::string advice(const Cast& cast, const Action& action);

}  // namespace parlor::catan
