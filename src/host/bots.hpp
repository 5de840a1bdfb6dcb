// What every host needs to let bots play.
#pragma once

#include "feed/switch.hpp"
#include "host/hosting.hpp"

namespace parlor {

/// The people who want no offers from bots.
inline SeatSet seats_left_in_peace(const Setup& setup) {
    SeatSet seats;
    for (const Seat person : setup.humans()) {
        if (mute_bots.is_on(setup[person].switches)) seats.insert(person);
    }
    return seats;
}

template <Hosting H>
SeatSet seats_playing(const typename H::Game::State& state) {
    const auto view = H::view_for({}, state);
    SeatSet seats;
    for (const Seat seat : SeatSet::first(state.seats)) {
        if (H::Types::playing(view, seat)) seats.insert(seat);
    }
    return seats;
}

/// A bot's work on one decision. It is given only what its seat may know.
template <Ruleset Game>
Thinking<Decision<typename Game::Action>> bot_thinking(const typename Game::Rules& rules,
                                                       const typename Game::View& view,
                                                       const typename Game::Memory& memory, Brief brief) {
    return [rules, view, memory, brief](const std::stop_token& stop) mutable {
        brief.stop = stop;
        return Game::decide(rules, view, memory, brief);
    };
}

}  // namespace parlor
