// The small values that actions, events, positions and snapshots are made of, as JSON.
#pragma once

#include "match/values.hpp"
#include "parlor/monopoly/state.hpp"

namespace parlor::monopoly {

/// Far above real play, and low enough that no sum of cash can overflow.
inline constexpr Money most_cash = 100'000'000;

/// no_square is null.
Json square_json(Square square);
/// What the speed die shows: a number or a name, or null if it was not thrown.
Json speed_json(Roll roll);
/// `dice`, and `speed` if the speed die was thrown.
Json throw_json(Roll roll);
Json squares_json(SquareSet squares);
Json bundle_json(const Bundle& bundle);
Json offer_json(const Offer& offer);
Json payment_json(const Payment& payment);
/// What the protocol and a snapshot both say of a player, added to `more`.
Json player_json(const Player& player, Json more);
Json deed_json(const Rules& rules, const State& state, Square deed);

Square read_square(const Field& field);
/// Reads the members `dice` and, if it is there, `speed`.
Roll read_throw(const Field& parent);
SquareSet read_squares(const Field& field);
/// An absent member is an empty bundle.
Bundle read_bundle(const Field& parent, std::string_view key);

/// Sets owners, buildings and mortgages from an object keyed by square, and the Bank's stock to match.
void read_deeds(const Field& field, const Rules& rules, State& state);

/// Throws if the state breaks a rule; `field` is where it came from.
void require_valid(const Field& field, const Rules& rules, const State& state);

}  // namespace parlor::monopoly
