// How long each event takes, and how it sounds.
#pragma once

#include <glm/vec2.hpp>

#include <optional>
#include <string_view>

#include "catan/table/moment.hpp"

namespace parlor::catan {

/// A piece falls for this long before the contact.
inline constexpr float drop_seconds = 0.25F;
/// One card flies for this long, and all of an event's cards have landed after the second.
inline constexpr float flight_seconds = 0.5F;
inline constexpr float all_flights_seconds = 0.7F;
/// A card that is played flies up and turns over in this time.
inline constexpr float card_turn_seconds = 0.45F;

scene::Timing timing_for(const Event& event, bool bots_turn, float throw_seconds);

struct Cue {
    std::string_view name;        ///< Empty for silence.
    std::optional<glm::vec2> at;  ///< Without a place, it comes from the middle.
};

/// The sound of the event's contact. It is the same whatever card a secret event hides.
Cue cue_for(const Grid& grid, const Event& event);

}  // namespace parlor::catan
