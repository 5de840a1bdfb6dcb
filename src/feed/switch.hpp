#pragma once

#include "feed/seating.hpp"
#include "parlor/core/message.hpp"

namespace parlor {

/// Something about the table that its players may turn on and off. It is saved with the game.
struct Switch {
    std::string_view id;
    Phrase label;
    Phrase help;
    bool on_at_first = false;

    bool is_on(const Switches& touched) const {
        const auto found = touched.find(id);
        return found == touched.end() ? on_at_first : found->second;
    }
    /// For a seat, or with Seat::none for the whole table.
    bool is_on(const Seating& seating, Seat seat = Seat::none) const {
        return is_on(seat == Seat::none ? seating.switches : seating[seat].switches);
    }
};

inline constexpr Switch mute_bots{"mute_bots", phrase("No offers from bots"),
                                  phrase("Bots still answer the offers that you make.")};

}  // namespace parlor
