// Both games, for the review's tests.
#pragma once

#include "offline/calibration/subject.hpp"

namespace parlor::review {

const Subject& monopoly_subject();
const Subject& catan_subject();

/// `steps` is a JSON list of actions, types of action and chance outcomes.
void play_steps(Session& session, std::string_view steps);

}  // namespace parlor::review
