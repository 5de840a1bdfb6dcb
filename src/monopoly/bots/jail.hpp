#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Whether moving round the board is now better for this seat than sitting in jail.
bool wants_to_roam(const Situation& now, Seat seat);

/// The fine if the seat would use a card at once, and less the longer that is likely to be.
Money jail_card_worth(const Situation& now, Seat seat);

/// The move of a jailed bot at the `roll` prompt.
Move leave_or_stay(const Situation& now);

}  // namespace parlor::monopoly::bots
