#include "scene/online/company.hpp"

#include <fmt/core.h>

#include <cmath>

namespace parlor::scene {

int TurnClock::whole_seconds() const {
    return static_cast<int>(std::ceil(seconds));
}

bool TurnClock::runs_out() const {
    constexpr float last_seconds = 10;
    constexpr float last_share = 0.5F;
    return seconds <= last_seconds && share <= last_share;
}

Message Company::absence_of(Seat seat) const {
    if (open.contains(seat)) return msg("Open seat");
    if (stand_ins.contains(seat)) return msg("A bot stands in");
    return away.contains(seat) ? msg_in("player", "Away") : Message{};
}

Message clock_face(int seconds) {
    // Translators: This is the time that is left, such as 44:05.
    return msg("{minutes}:{seconds}",
               {{"minutes", seconds / 60}, {"seconds", fmt::format("{:02}", seconds % 60)}});
}

}  // namespace parlor::scene
