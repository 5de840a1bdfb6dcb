#pragma once

#include <memory>

#include "match/session.hpp"
#include "review/reviewer.hpp"

namespace parlor::catan {

/// Of the game so far. The session must be of this game, and need not outlive the answer.
std::unique_ptr<review::Reviewer> reviewer(const Session& session);

}  // namespace parlor::catan
