// Picks the reason that describes a move, and gives a reason its figures.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Explains any legal move of the situation's seat, whoever chose it, with figures. A routine move has no
/// reason. Nothing in this game is hidden, so a hint and the coach use it too.
ListedReason explain(const Situation& now, const Action& action);

/// Gives a move's reason the figures of this position, or the reason that says the same more exactly. It
/// leaves the gist alone where no figure would bear it out. Searches skip this, and name only the reason.
Move with_figures(const Situation& now, const Move& move);

}  // namespace parlor::monopoly::bots
