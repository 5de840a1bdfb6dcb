// Puts into words what a chosen move achieves. Nothing said here depends on a card that stays hidden.
#pragma once

#include "catan/bots/planner.hpp"

namespace parlor::catan::bots {

std::string_view why_settle(const Judge& judge, const Position& before, Corner corner);
std::string_view why_knight(const Position& before);

/// For the first action of a plan.
std::string_view why_plan(const Judge& judge, const Position& before, const Plan& plan);

}  // namespace parlor::catan::bots
