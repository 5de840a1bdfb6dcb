// Picks the reason that describes a move, whoever chose it. Every claim in it is true of the position.
#pragma once

#include <span>

#include "catan/bots/decisions/situation.hpp"

namespace parlor::catan::bots {

/// Explains any legal move of the situation's seat, and gives away no hidden card. A roll and the end of a
/// turn have no reason. `then` is the rest of the plan for the turn, if that is known.
ListedReason explain(const Situation& situation, const Action& action, std::span<const Action> then = {});
/// The same, for a caller that has sampled no world.
ListedReason explain(const Rules& rules, const View& view, const Memory& memory, const Action& action,
                     std::span<const Action> then = {});

inline Move explained(const Situation& situation, const Action& action, std::span<const Action> then = {}) {
    return {action, explain(situation, action, then)};
}

/// Explains a move to the mover alone, as a hint and the coach do. It may tell of the mover's hand, so a bot
/// never gives it as its own reason.
ListedReason explain_privately(const Situation& situation, const Action& action,
                               std::span<const Action> then = {});

/// Explains an action of a sure win. The state needs no hand but the current player's.
ListedReason why_sure_win(const Rules& rules, const State& before, const Action& action);

}  // namespace parlor::catan::bots
