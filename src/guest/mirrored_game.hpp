#pragma once

#include <memory>

namespace parlor {
struct GameKind;
class Session;
}  // namespace parlor

namespace parlor::guest {

class Mirror;
struct Place;

/// A game that this program can follow at a host's table. `mirrored_game_of` makes one.
struct MirroredGame {
    const GameKind* kind = nullptr;
    /// The session must have no steps.
    std::shared_ptr<Mirror> (*open)(std::unique_ptr<Session> beginning, const Place& place) = nullptr;
};

}  // namespace parlor::guest
