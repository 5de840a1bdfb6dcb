// How long an event takes to show. An online host paces its dice and bots by the same figures as a table.
#pragma once

#include <algorithm>

namespace parlor {

/// In seconds from an event's start, at normal speed.
struct Timing {
    float contact = 0;  ///< When the shown state, the log and the sound change together.
    float end = 0;
    bool waits = false;  ///< It stops at the contact until a person releases it.
    float tail = 0;      ///< Its animation runs on for this long after its end, while later events play.
};

/// The contact, and then a hold.
constexpr Timing beat(float contact, float hold) {
    return {contact, contact + hold};
}

/// Later events play while this one's animation runs on, until `whole`.
constexpr Timing running_on(Timing timing, float whole) {
    timing.tail = std::max(whole - timing.end, 0.0F);
    return timing;
}

}  // namespace parlor
