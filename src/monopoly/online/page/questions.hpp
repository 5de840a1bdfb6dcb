#pragma once

#include "monopoly/session/codec.hpp"
#include "monopoly/session/hosting.hpp"

namespace parlor::monopoly {

/// Answers {"raise": SUM} with a plan, or {"terms": OFFER OR COUNTER} with a bot's terms, for the pending
/// seat.
Thinking<Json> answer_for_page(const Field& question, const Match<Game>& match, const Codec& codec,
                               const Setup& setup, const Catalog& language);

}  // namespace parlor::monopoly
