// What Expert can do at each prompt, from best to worst. `now.style` is Hard's, without its playouts.
#pragma once

#include "monopoly/bots/expert/search.hpp"

namespace parlor::monopoly::bots {

/// The move that needs no search: a routine one, or one that an exact check or a promise settles.
std::optional<Move> settled_move(const Situation& now);

/// The choices at the prompt, the best first. There is at least one, and several may begin with the same
/// move.
Choices ranked_choices(Search& search, const Situation& now);

/// The first of `ranked_choices`, for less work.
Move best_move(Search& search, const Situation& now);

/// Where any legal action leads, if the bot then goes on as well as it can. `best` is where its best choice
/// leads, which is still open after an offer is refused.
Lines lines_after(Search& search, const Situation& now, const Action& action, const Lines& best);

}  // namespace parlor::monopoly::bots
