#pragma once

#include "catan/rules/auditor.hpp"
#include "catan/rules/fuzzer.hpp"
#include "catan/rules/invariants.hpp"
#include "catan/session/codec.hpp"
#include "catan/session/hosting.hpp"
#include "catan/session/kind.hpp"
#include "parlor/catan/game.hpp"

namespace parlor::catan::testing {

/// This game, in the shape that tests/match asks for.
struct Subject {
    using Game = catan::Game;
    using Codec = catan::Codec;
    using Hosted = catan::Hosted;
    using Auditor = testing::Auditor;

    static constexpr auto kind = &game_kind;
    static constexpr auto find_fault = &catan::find_fault;
    static constexpr auto any_action = &testing::any_action;
    static constexpr auto wild_action = &testing::wild_action;
    static constexpr auto wild_outcome = &testing::wild_outcome;
    static constexpr auto scrambled = &testing::scrambled;

    static constexpr std::size_t verb_count = static_cast<std::size_t>(Verb::cancel) + 1;
    static constexpr std::size_t refusal_codes = 14;
    static constexpr bool has_secrets = true;
    static constexpr int audited_games = 200;
    static constexpr int moves_before_secrets = 80;
};

}  // namespace parlor::catan::testing
