// How each event sounds.
#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <string_view>

#include "catan/feed/timing.hpp"
#include "catan/table/moment.hpp"

namespace parlor::catan {

struct Cue {
    std::string_view name;        ///< Empty for silence.
    std::optional<glm::vec2> at;  ///< Without a place, it comes from the middle.
};

/// The sound of the event's contact. It is the same whatever card a secret event hides.
Cue cue_for(const Grid& grid, const Event& event);

}  // namespace parlor::catan
