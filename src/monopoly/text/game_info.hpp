#pragma once

#include "feed/seating.hpp"
#include "monopoly/feed/view.hpp"
#include "parlor/core/assert.hpp"
#include "parlor/core/message.hpp"
#include "parlor/monopoly/event.hpp"

namespace parlor::monopoly {

/// The players, the rules and the theme of one game.
struct GameInfo {
    const Seating& seating;
    const Rules& rules;
    const Edition& edition;

    /// Whether a person at this screen plays the seat.
    bool is_local(Seat seat) const { return seating.local.contains(seat); }
    bool between_bots(const Offer& offer) const { return is_between_bots(seating, offer); }
    const Theme::Group& group(Square deed) const { return edition.theme.group(rules.board[deed]); }

    /// The Bank has no name here, since a sentence about it is a message of its own.
    Message name(Seat seat) const {
        PARLOR_ASSERT(seat != Seat::none);
        return verbatim(seating[seat].name);
    }
    Message square_name(Square square) const { return from_data(edition.theme.name(square)); }
    Message group_name(Square deed) const { return from_data(group(deed).name); }
    Message deck_name(Deck deck) const { return from_data(edition.theme.deck(deck).name); }
};

}  // namespace parlor::monopoly
