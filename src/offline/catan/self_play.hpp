// Plays a network against itself, and makes training examples by TD(λ) (Sutton, 1988).
#pragma once

#include <vector>

#include "offline/catan/trainer.hpp"

namespace parlor::catan::learning {

struct SelfPlayOptions {
    /// With 1, a position's target is the final result. With 0, it is the network's prediction a turn later.
    float lambda = 0.7F;
    float trading = 0.1F;  ///< Players trade with each other in this share of the games.
};

/// Plays one game, whose table and dice come from `random`, and adds an example for each turn.
void play_training_game(const bots::Network& network, const SelfPlayOptions& self_play, Random random,
                        std::vector<Example>& examples);

}  // namespace parlor::catan::learning
