#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Whether moving round the board is now better for this seat than sitting in jail.
bool wants_to_leave_jail(const Situation& now, Seat seat);

/// What a jail card is worth to the seat: the whole fine if it would use the card at once, and less the
/// longer it is likely to wait.
Money jail_card_worth(const Situation& now, Seat seat);

/// The move of a jailed bot at the `roll` prompt.
Move leave_or_stay(const Situation& now);

}  // namespace parlor::monopoly::bots
