// What `simulate`, `dice` and `inspect` print: text for people, or one line of JSON.
#pragma once

#include <string>

#include "dice/fairness.hpp"
#include "match/simulation/simulation.hpp"

namespace parlor::cli {

std::string report(const Simulation& result, const Choice& choice, bool as_json);
std::string report(const dice::Tally& tally, bool as_json);
std::string report(const Session& session, bool as_json);

}  // namespace parlor::cli
