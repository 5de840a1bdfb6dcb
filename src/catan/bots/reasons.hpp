// Puts into words what a chosen move achieves. Nothing said here depends on a card that stays hidden.
#pragma once

#include "catan/bots/planner.hpp"

namespace parlor::catan::bots {

std::string_view why_settle(const Judge& judge, const Position& before, Corner corner);
std::string_view why_knight(const Position& before);
/// For an action after which the turn is sure to be won. The state need hold no hand but the player's own.
std::string_view why_sure_win(const Rules& rules, const State& before, const Action& action);

inline constexpr std::string_view why_monopoly = "that resource should bring the most useful haul";
/// Every offer has this one, so that none tells of a win that hangs on hidden points.
inline constexpr std::string_view why_offer = "it brings a purchase within reach";

/// For the first action of a plan.
std::string_view why_plan(const Judge& judge, const Position& before, const Plan& plan);

}  // namespace parlor::catan::bots
