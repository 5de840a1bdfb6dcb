#pragma once

#include "monopoly/rules/auditor.hpp"
#include "monopoly/rules/fuzzer.hpp"
#include "monopoly/rules/invariants.hpp"
#include "monopoly/session/codec.hpp"
#include "monopoly/session/hosting.hpp"
#include "monopoly/session/kind.hpp"
#include "parlor/monopoly/game.hpp"

namespace parlor::monopoly::testing {

/// This game, in the shape that tests/match asks for.
struct Subject {
    using Game = monopoly::Game;
    using Codec = monopoly::Codec;
    using Hosted = monopoly::Hosted;
    using Auditor = testing::Auditor;

    static constexpr auto kind = &game_kind;
    static constexpr auto find_fault = &monopoly::find_fault;
    static constexpr auto any_action = &testing::any_action;
    static constexpr auto wild_action = &testing::wild_action;
    static constexpr auto wild_outcome = &testing::wild_outcome;

    static constexpr std::size_t verb_count = static_cast<std::size_t>(Verb::move) + 1;
    static constexpr std::size_t refusal_codes = 13;
    static constexpr bool has_secrets = false;
    static constexpr int audited_games = 680;
};

}  // namespace parlor::monopoly::testing
