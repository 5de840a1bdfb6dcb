// How long each event takes.
#pragma once

#include "feed/timing.hpp"
#include "parlor/catan/event.hpp"

namespace parlor::catan {

/// A piece falls for this long before the contact.
inline constexpr float drop_seconds = 0.25F;
/// One card flies for this long, and all of an event's cards have landed after the second.
inline constexpr float flight_seconds = 0.5F;
inline constexpr float all_flights_seconds = 0.7F;
/// A card that is played flies up and turns over in this time.
inline constexpr float card_turn_seconds = 0.45F;

Timing timing_for(const Event& event, bool bots_turn, float throw_seconds);

bool anyone_gains(const event::Produced& harvest);

}  // namespace parlor::catan
