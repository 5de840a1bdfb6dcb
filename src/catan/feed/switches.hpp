#pragma once

#include "feed/switch.hpp"
#include "parlor/catan/state.hpp"

namespace parlor::catan {

inline constexpr Switch auto_decline{"auto_decline", phrase("Decline what I cannot pay"),
                                     phrase("You are not asked about offers for cards that you do not have. "
                                            "At an online table, this holds only for the offers of bots.")};
inline constexpr Switch private_hands{"curtains", phrase("Hide hands between players"),
                                      phrase("A hand is seen only while its owner asks to see it."), true};

/// Whether the switch answers the offer on the table for a seat that holds these cards. A quick no tells of
/// the hand, so a person at another screen must not be able to count it with offers.
inline bool declines_unasked(const Seating& seating, const PublicState& state, Seat seat, const Cards& hand) {
    return auto_decline.is_on(seating, seat) &&
           (!seating.online || seating[state.turn].controller.is_bot()) &&
           !hand.includes(state.bargain.offer.get);
}

/// Whether several people share the screen, or those who play on other screens may be looking at it.
inline bool can_hide_hands(const Seating& seating) {
    return seating.local.size() > (seating.online ? 0 : 1);
}

/// Whether they keep their hands from each other.
inline bool hides_hands(const Seating& seating) {
    return can_hide_hands(seating) && private_hands.is_on(seating);
}

}  // namespace parlor::catan
