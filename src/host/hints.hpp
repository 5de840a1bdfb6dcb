// What every host needs to give a hint.
#pragma once

#include <algorithm>
#include <vector>

#include "host/hosting.hpp"

namespace parlor {

/// The first few moves. One that is within the search's noise of the move before it is given that move's
/// chance.
template <class Action>
std::vector<HintedMove<Action>> hint_from(const Weighing<Action>& weighing) {
    constexpr float errors_of_noise = 2;
    std::vector<HintedMove<Action>> moves;
    const WeighedMove<Action>* level = nullptr;  // The move whose chance was given last.
    for (const WeighedMove<Action>& move : weighing) {
        if (moves.size() == most_hinted_moves) break;
        if (level == nullptr ||
            level->chance - move.chance > errors_of_noise * std::max(level->error, move.error))
            level = &move;
        moves.push_back({move.action, move.reason, std::clamp(level->chance, 0.0F, 1.0F)});
    }
    return moves;
}

/// Expert's work on a hint. It is given only what the seat may know.
template <Ruleset Game>
Thinking<std::vector<HintedMove<typename Game::Action>>> hint_thinking(const typename Game::Rules& rules,
                                                                       const typename Game::View& view,
                                                                       const typename Game::Memory& memory,
                                                                       Brief brief) {
    using Moves = std::vector<HintedMove<typename Game::Action>>;
    brief.level = Level::expert;
    // A person may make an offer to anyone.
    brief.left_in_peace = {};
    return [rules, view, memory, brief](const std::stop_token& stop) mutable -> Moves {
        brief.stop = stop;
        if constexpr (WeighingRuleset<Game>) {
            return hint_from(Game::weigh(rules, view, memory, brief, std::nullopt));
        } else {
            const Decision<typename Game::Action> decision = Game::decide(rules, view, memory, brief);
            return {{decision.action, decision.reason, std::nullopt}};
        }
    };
}

}  // namespace parlor
