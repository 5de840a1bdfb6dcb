// One playout of one choice.
#pragma once

#include "catan/bots/expert/choices.hpp"

namespace parlor::catan::bots {

/// The chances are the deciding seat's, with the luck of the dice and cards taken out.
struct Trial {
    float this_turn = 0;        ///< At the end of the current turn, or of the opening.
    float later = 0;            ///< After the further turns.
    std::uint64_t outcome = 0;  ///< It is equal for choices that leave the same pieces and cards this turn.
};

/// An offer is taken to be accepted, and a counter to be confirmed as often as its likelihood says.
/// Plays `turns` turns beyond the current one. Trials with one `series` and `number` have the same hidden
/// cards and dice.
Trial run_trial(const Situation& situation, const Choice& choice, std::uint64_t series, int number,
                int turns);

}  // namespace parlor::catan::bots
