#pragma once

#include "core/json.hpp"
#include "review/coach/report.hpp"

namespace parlor::online {

/// The coach's report on one seat, as the page draws it.
Json coach_json(const review::CoachFindings& findings, Seat seat, const Catalog& language);

}  // namespace parlor::online
