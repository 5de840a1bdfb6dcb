#pragma once

#include <vector>

#include "core/json.hpp"
#include "text/guide.hpp"

namespace parlor::online {

/// A game's rules for the page: each chapter's `title` and `passages`, which have a `heading` and a `text`.
Json guide_json(const std::vector<Chapter>& chapters, const Catalog& language);

}  // namespace parlor::online
