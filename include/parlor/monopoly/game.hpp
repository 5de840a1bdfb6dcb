#pragma once

#include "parlor/monopoly/bots.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {

/// This game as a Ruleset, for Match. parlor/match/ruleset.hpp explains each member.
struct Game {
    using Rules = monopoly::Rules;
    using State = monopoly::State;
    using Action = monopoly::Action;
    using Outcome = monopoly::Outcome;
    using Event = monopoly::Event;
    using View = monopoly::View;
    using Memory = monopoly::Memory;

    static constexpr auto pending = &monopoly::pending;
    static constexpr auto adjourn = &monopoly::adjourn;
    static constexpr auto call_time = &monopoly::call_time;
    static constexpr auto random_outcome = &monopoly::random_outcome;
    static constexpr auto legal_actions = &monopoly::legal_actions;
    static constexpr auto first_memory = &monopoly::first_memory;
    static constexpr auto decide = &monopoly::decide;
    static constexpr auto weigh = &monopoly::weigh;
    static constexpr auto estimate_chances = &monopoly::estimate_chances;

    static void remember(Memory& memory, Seat seat, const Event& event, const State& after) {
        if (is_memorable(event)) monopoly::remember(memory, seat, event, after);
    }
    /// Most of a State is room for tasks, so this copies only the tasks that it has.
    static View view(const State& state, Seat seat) {
        const auto& [players, seats, turn, winner, dice, time_called, doubles, round, levels, mortgaged,
                     bank_houses, bank_hotels, pot, decks, tasks] = state;
        return {{players, seats, turn, winner, dice, time_called, doubles, round, levels, mortgaged,
                 bank_houses, bank_hotels, pot, decks, tasks.sparse_copy()},
                seat};
    }
    static const Event& seen_by(Seat /*seat*/, const Event& event) { return event; }
    static const Event& seen_by(Seat seat, const Event&& temporary) = delete;
    static bool setting_up(const State& /*state*/) { return false; }
    static bool reveals(const Action& /*action*/) { return false; }
    static bool deals_rolls(const Rules& /*rules*/) { return false; }
    static int dice_due(const Rules& /*rules*/, const State& state) { return monopoly::dice_due(state); }
    static int round_limit(const Rules& rules) { return rules.options.round_limit; }
    static int time_limit(const Rules& rules) { return 60 * rules.options.time_limit; }
    static bool time_called(const State& state) { return state.time_called; }

    template <class... Move>
    static Verdict check(const Rules& rules, const State& state, const Move&... move) {
        return monopoly::check(rules, state, move...);
    }
    template <class Move>
    static void apply(const Rules& rules, State& state, const Move& move, EventSink* sink) {
        monopoly::apply(rules, state, move, sink);
    }
};

}  // namespace parlor::monopoly
