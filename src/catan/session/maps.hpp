// The maps that a game can be played on, by id.
#pragma once

#include <memory>

#include "catan/rules/edition.hpp"
#include "match/session.hpp"

namespace parlor::catan {

/// The id that stands for the classic island with up to four seats, and for the large one with more.
inline constexpr std::string_view automatic_map = "auto";

std::vector<MapChoice> list_maps();

/// Throws an Error if there is no such map, or if it does not suit that many seats.
std::shared_ptr<const Edition> edition_with_map(std::string_view id, int seats);

}  // namespace parlor::catan
