#pragma once

#include "match/setup.hpp"

namespace parlor::scene {

/// Something about the table that its players may turn on and off. It is saved with the game.
struct Switch {
    std::string_view id;
    Phrase label;
    Phrase help;
    bool on_at_first = false;

    /// For a seat, or with Seat::none for the whole table.
    bool is_on(const Setup& setup, Seat seat = Seat::none) const {
        const Switches& touched = seat == Seat::none ? setup.switches : setup[seat].switches;
        const auto found = touched.find(id);
        return found == touched.end() ? on_at_first : found->second;
    }
};

}  // namespace parlor::scene
