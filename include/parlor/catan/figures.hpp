// What can be read off the table: where a player may build, trade rates, roads and points.
#pragma once

#include "parlor/catan/state.hpp"

namespace parlor::catan {

CornerSet all_buildings(const PublicState& state);
EdgeSet all_roads(const PublicState& state);
/// The owner of the piece at a place, or Seat::none if there is no piece.
Seat owner_of(const PublicState& state, Corner corner);

/// Corners that are free, with no building next to them.
CornerSet open_corners(const Grid& grid, const PublicState& state);

// Where the seat could put a piece, if it had one and could pay. Both functions allow for the opening.
EdgeSet road_sites(const Grid& grid, const PublicState& state, Seat seat);
CornerSet settlement_sites(const Grid& grid, const PublicState& state, Seat seat);

/// The most roads in a path that uses none twice, and passes through none of `blocked`.
int longest_path(const Grid& grid, EdgeSet roads, CornerSet blocked);
/// The longest path once `edge` is added to `roads`, whose longest path is `length`. This is usually quicker
/// than `longest_path`.
int longest_path_with(const Grid& grid, Edge edge, EdgeSet roads, CornerSet blocked, int length);
int road_length(const Grid& grid, const PublicState& state, Seat seat);

/// Whether a player with these buildings may give the bank `count` of a resource for one card.
bool has_rate(const Island& island, CornerSet buildings, Resource give, int count);
int best_rate(const Island& island, CornerSet buildings, Resource give);

/// The seats that the friendly robber spares: none, without that option.
SeatSet protected_seats(const Options& options, const PublicState& state);
/// The hexes that the robber may move to: at least one. If the friendly robber bars every other hex, they are
/// the deserts, or without any, the robber's own. Only then may it stay where it is.
HexSet robber_sites(const Rules& rules, const PublicState& state);
/// Rivals who have a building at the hex, hold a card and are not protected.
SeatSet victims_at(const Rules& rules, const PublicState& state, Seat thief, Hex hex);

/// How many cards a hand of this size loses on a 7.
int discard_due(const Options& options, int hand_size);

/// What a settlement there yields in 36 rolls, the robber aside.
Cards yield_of(const Island& island, Corner corner);

/// The seat's points without its hidden point cards.
int public_points(const PublicState& state, Seat seat);
int points(const PublicState& state, Seat seat, const Hand& hand);
int points(const State& state, Seat seat);

/// The seats from best to worst: the winner, then the rest by points. A tie goes to the seat that plays
/// later, which had the worse start.
FixedVector<Seat, max_seats> ranking(const State& state);

}  // namespace parlor::catan
