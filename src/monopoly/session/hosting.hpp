#pragma once

#include "host/hosting.hpp"
#include "monopoly/feed/view.hpp"
#include "monopoly/session/codec.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly {

struct Hosted {
    using Game = monopoly::Game;
    using Types = TableTypes;
    using Codec = monopoly::Codec;

    static TableView view_for(SeatSet /*seats*/, const State& state) { return state; }
    static Event event_for(SeatSet /*seats*/, const Event& event) { return event; }
    static Thinking<Types::Answer> think_about(const Types::Question& question, const Match<Game>& match,
                                               const Setup& setup);
};

}  // namespace parlor::monopoly
