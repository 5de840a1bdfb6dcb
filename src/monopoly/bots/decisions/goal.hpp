// The moves that decide a game with a goal of net worth, which is checked as each turn ends.
#pragma once

#include "monopoly/bots/situation.hpp"

namespace parlor::monopoly::bots {

/// Who would win by the goal if everyone now did only what they must, or Seat::none.
Seat goal_winner_from(const Rules& rules, const State& state);

/// Whether a rival of `seat` would win by the goal after `chosen`, and nobody but the seat would `otherwise`.
bool hands_over_goal(const Rules& rules, const State& chosen, const State& otherwise, Seat seat);

/// The move that takes the bot to the goal, keeps it there or keeps a rival from it, if the prompt has one.
std::optional<Move> goal_move(const Situation& now);

}  // namespace parlor::monopoly::bots
