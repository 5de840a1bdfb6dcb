#pragma once

#include "match/session.hpp"

namespace parlor::catan {

/// The option that replaces the shuffled island with the fixed one.
inline constexpr std::string_view beginner_option = "beginner_island";
inline constexpr std::string_view balanced_shuffle_option = "balanced_shuffle";
inline constexpr std::string_view map_option = "map";

const GameKind& game_kind();

}  // namespace parlor::catan
