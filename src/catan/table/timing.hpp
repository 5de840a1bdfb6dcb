// How long each event takes, and how it sounds.
#pragma once

#include <glm/vec2.hpp>

#include <optional>

#include "catan/table/moment.hpp"

namespace parlor::catan {

/// A piece falls for this long before the contact.
inline constexpr float drop_seconds = 0.25F;

scene::Timing timing_for(const GameInfo& game, const Event& event, float throw_seconds);

struct Cue {
    std::string_view name;  ///< Empty for silence.
    glm::vec2 at{};
};

/// The sound of the event's contact. It is the same whatever card a secret event hides.
Cue cue_for(const Event& event);

}  // namespace parlor::catan
