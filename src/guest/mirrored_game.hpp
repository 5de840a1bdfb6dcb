#pragma once

#include <memory>

namespace parlor {
struct GameKind;
class Field;
}  // namespace parlor

namespace parlor::guest {

class Mirror;
struct Place;

/// A game that this program can follow at a host's table. `mirrored_game_of` makes one.
struct MirroredGame {
    const GameKind* kind = nullptr;
    /// Throws an Error unless `beginning` is the text of a sound game with no steps.
    std::shared_ptr<Mirror> (*open)(const Field& beginning, const Place& place) = nullptr;
};

}  // namespace parlor::guest
