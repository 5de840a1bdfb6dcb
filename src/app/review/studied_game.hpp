#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "module/game_module.hpp"

namespace parlor::app {

/// A game to look back over.
struct StudiedGame {
    const GameModule& module;
    std::shared_ptr<const Session> whole;
    Seat own = Seat::none;              ///< The seat of the person at this screen, if one played.
    std::filesystem::path folder;       ///< Its place in the library, if it has one.
    std::optional<float> coach_effort;  ///< Without one, no seat is coached.

    /// The coach begins with this seat: the person's own, or else the winner's.
    Seat first_seat() const { return own != Seat::none ? own : whole->standings().front().seat; }
};

}  // namespace parlor::app
