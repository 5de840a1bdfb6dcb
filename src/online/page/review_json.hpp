#pragma once

#include "match/session.hpp"
#include "review/reviewer.hpp"

namespace parlor::online {

/// A finished game's review, as the page draws it. It takes seconds, so it belongs on the pool.
Json review_json(const review::Reviewer& reviewer, const Setup& setup, const Catalog& language,
                 const std::stop_token& stop);

}  // namespace parlor::online
