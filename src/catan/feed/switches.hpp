#pragma once

#include "feed/switch.hpp"

namespace parlor::catan {

inline constexpr Switch auto_decline{
    "auto_decline", phrase("Decline what I cannot pay"),
    phrase("You are not asked about offers that want cards which you lack.")};
inline constexpr Switch curtains{"curtains", phrase("Hide hands between players"),
                                 phrase("A hand stays face down until its owner has taken the screen."),
                                 true};

/// Whether several people share the screen, and keep their hands from each other.
inline bool hides_hands(const Seating& seating) {
    return seating.local.size() > 1 && curtains.is_on(seating);
}

}  // namespace parlor::catan
