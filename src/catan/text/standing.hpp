// Where a seat stands: its score, whether it has the dice or is the partner, and whether it is protected.
#pragma once

#include <optional>

#include "catan/text/game_info.hpp"

namespace parlor::catan {

/// The partner of whoever has the dice, from the start of the roller's turn. Otherwise Seat::none.
Seat partner_in(const PublicState& state);
bool is_protected(const GameInfo& game, const PublicState& state, Seat seat);
/// Both of those in words; empty if the seat has no role.
Message roles_of(const GameInfo& game, const PublicState& state, Seat seat);

struct Score {
    Message figure;    ///< "5 (+2)".
    Message in_words;  ///< "7 of 10 points".
    bool near_a_win = false;
};
/// `hand` is empty if it is out of sight.
Score score_of(const GameInfo& game, const PublicState& state, Seat seat, const std::optional<Hand>& hand);

/// What a thief wants to know of a victim: "5 points, 3 cards".
Message worth_of_victim(const PublicState& state, Seat victim);

}  // namespace parlor::catan
