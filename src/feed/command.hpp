// What a screen can tell a host in any game, besides its moves.
#pragma once

#include <variant>

#include "dice/fling.hpp"
#include "feed/status.hpp"

namespace parlor {
namespace command {

/// The screen has shown everything up to this revision. The host takes no step of its own before that.
struct Shown {
    Revision revision;
};
/// Asks what the Expert bot would do for the seat that must decide. The answer is a Suggestion.
struct AskForHint {};
/// What the thrower's real dice show. Without a roll, the host throws this once.
struct EnterRoll {
    std::optional<Roll> roll;
};
/// How the person who is asked lets the dice go, if their next move throws them. It lapses after that move.
struct FlingDice {
    dice::Fling fling;
};
struct Undo {};
/// Ends the game as it stands.
struct Adjourn {};
/// Gives a seat to a person or to a bot, from its next decision on.
struct HandOver {
    Seat seat;
    Controller controller;
};
/// With Seat::none, a switch of the whole table.
struct SetSwitch {
    Seat seat;
    std::string id;
    bool on;
};
struct UseRealDice {
    bool on;
};
struct SetStandingOrder {
    Seat seat;
    StandingOrder order;
};

}  // namespace command

using Command = std::variant<command::Shown, command::AskForHint, command::EnterRoll, command::FlingDice,
                             command::Undo, command::Adjourn, command::HandOver, command::SetSwitch,
                             command::UseRealDice, command::SetStandingOrder>;

}  // namespace parlor
