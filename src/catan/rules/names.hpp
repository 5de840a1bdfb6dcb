// What data files, saved games and the protocol call each value. Readers throw an Error naming the field.
#pragma once

#include <string>

#include "core/json.hpp"
#include "core/names.hpp"
#include "parlor/catan/island.hpp"

namespace parlor::catan {

inline constexpr Names<5> resource_names{"brick", "lumber", "wool", "grain", "ore"};
inline constexpr Names<5> development_names{"knight", "victory_point", "road_building", "year_of_plenty",
                                            "monopoly"};
inline constexpr Names<6> terrain_names{"hills", "forest", "pasture", "fields", "mountains", "desert"};
inline constexpr Names<2> award_names{"longest_road", "largest_army"};
inline constexpr Names<12> prompt_names{"settle", "road",    "roll", "discard", "robber", "main",
                                        "trade",  "confirm", "dice", "draw",    "theft",  "none"};
inline constexpr Names<19> verb_names{"roll",
                                      "end_turn",
                                      "build_road",
                                      "build_settlement",
                                      "build_city",
                                      "buy_development",
                                      "play_knight",
                                      "play_road_building",
                                      "play_year_of_plenty",
                                      "play_monopoly",
                                      "discard",
                                      "move_robber",
                                      "bank_trade",
                                      "offer",
                                      "accept",
                                      "reject",
                                      "counter",
                                      "confirm",
                                      "cancel"};

/// More than any pile can hold, and little enough that no sum of piles overflows.
inline constexpr int most_cards = 99;

/// The name of a corner or an edge, such as "0,-1,S" or "1,0,NE".
std::string name_of(CornerPlace corner);
std::string name_of(EdgePlace edge);
std::string name_of(const Grid& grid, Corner corner);
std::string name_of(const Grid& grid, Edge edge);
/// `field` is where the name came from, or what it is the key of.
Corner corner_named(const Grid& grid, std::string_view name, const Field& field);
Edge edge_named(const Grid& grid, std::string_view name, const Field& field);

/// A hex is written [q, r].
Json axial_json(Axial at);
Axial read_axial(const Field& field);
Json hex_json(const Grid& grid, Hex hex);
Hex read_hex(const Grid& grid, const Field& field);

Terrain read_terrain(const Field& field);
/// The number of a hex.
int read_number(const Field& field);
/// What a harbor takes: a resource, or "any".
std::string_view trade_name(std::optional<Resource> trade);
std::optional<Resource> read_trade(const Field& field);

Resource read_resource(const Field& field);

/// An object of counts, in which a kind that is left out has none.
Cards read_resource_counts(const Field& field);
Developments read_development_counts(const Field& field);

}  // namespace parlor::catan
