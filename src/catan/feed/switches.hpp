#pragma once

#include "feed/switch.hpp"

namespace parlor::catan {

inline constexpr Switch auto_decline{
    "auto_decline", phrase("Decline what I cannot pay"),
    phrase("You are not asked about offers for cards that you do not have.")};
inline constexpr Switch private_hands{"curtains", phrase("Hide hands between players"),
                                      phrase("A hand is seen only while its owner asks to see it."), true};

/// Whether several people share the screen, or those who play on other screens may be looking at it.
inline bool can_hide_hands(const Seating& seating) {
    return seating.local.size() > (seating.online ? 0 : 1);
}

/// Whether they keep their hands from each other.
inline bool hides_hands(const Seating& seating) {
    return can_hide_hands(seating) && private_hands.is_on(seating);
}

}  // namespace parlor::catan
