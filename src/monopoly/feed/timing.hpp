// How long each event takes.
#pragma once

#include "feed/seating.hpp"
#include "feed/timing.hpp"
#include "parlor/monopoly/event.hpp"

namespace parlor::monopoly {

inline constexpr float card_flight_seconds = 0.45F;
inline constexpr float card_return_seconds = 0.25F;
inline constexpr float building_seconds = 0.25F;
inline constexpr float money_seconds = 0.5F;

/// A token gathers itself before a bonus move, so that its two moves are not taken for one.
constexpr float wait_before(const event::Moved& move) {
    return move.by == event::Moved::By::bonus ? 0.3F : 0;
}

/// Whether the event is an offer or a refusal between bots. Only the deal that they may reach is shown.
bool is_haggling_of_bots(const Seating& seating, const Event& event);

/// `throw_seconds` is the length of the throw that the tray holds.
Timing timing_for(const Seating& seating, const Event& event, float throw_seconds);

}  // namespace parlor::monopoly
