// Whether a host tells a step as this program's own rules do. A later host may tell more.
#pragma once

#include "core/json.hpp"

namespace parlor::guest {

/// Throws an Error unless `theirs` has all that `ours` has.
void require_agreement(const Json& ours, const Field& theirs);
/// The same for two lists of events, of which theirs may have others in between.
void require_events(const Json& ours, const Field& theirs);

}  // namespace parlor::guest
