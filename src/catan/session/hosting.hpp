#pragma once

#include "catan/feed/view.hpp"
#include "catan/session/codec.hpp"
#include "host/hosting.hpp"
#include "parlor/catan/game.hpp"

namespace parlor::catan {

struct Hosted {
    using Game = catan::Game;
    using Types = TableTypes;
    using Codec = catan::Codec;

    /// At the end, every hand is turned up.
    static TableView view_for(SeatSet seats, const State& state) {
        TableView view{state};
        for (const Seat seat : state.winner == Seat::none ? seats : state.everyone())
            view.hands[seat] = state.hands[seat];
        return view;
    }

    static Event event_for(SeatSet seats, const Event& event) { return seen_by(seats, event); }

    static Thinking<std::monostate> think_about(std::monostate /*question*/, const Match<Game>& /*match*/,
                                                const Setup& /*setup*/) {
        return nullptr;
    }
};

}  // namespace parlor::catan
