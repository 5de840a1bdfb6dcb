// What a game gives `parlor-train`.
#pragma once

#include <string_view>

#include "offline/training/examples.hpp"
#include "parlor/core/play.hpp"
#include "parlor/core/random.hpp"

namespace parlor::training {

struct PlayedGame {
    std::vector<Example> examples;  ///< In order, each with the network's prediction.
    Seat winner = Seat::none;       ///< Seat::none if the game was cut short.
};

/// How the network of one level of one game is trained.
struct Course {
    std::string_view game;
    Level level = Level::expert;
    learning::Shape shape;
    /// Plays the network against itself, with the table and all chance from `random`. Several threads call
    /// it.
    PlayedGame (*play)(const learning::Network& network, bool trading, Random random) = nullptr;
};

}  // namespace parlor::training
