#pragma once

#include "parlor/monopoly/detail/bots.hpp"
#include "parlor/monopoly/detail/silent.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {

/// This ruleset, in the shape that Match asks for.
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
    static constexpr auto random_outcome = &monopoly::random_outcome;
    static constexpr auto legal_actions = &monopoly::legal_actions;
    static constexpr auto first_memory = &monopoly::first_memory;
    static constexpr auto remember = &monopoly::remember;

    // Shortcuts for simulations, down to `habit`: nobody listens to those but the bots' memories.
    static constexpr auto remember_all = &monopoly::remember_all;
    static constexpr auto apply_tersely = &monopoly::apply_tersely;
    static constexpr auto resolve_silently = &monopoly::resolve_silently;

    static constexpr Level yardstick = Level::baseline;
    static constexpr auto sprint = &monopoly::sprint;

    /// So a bot on the game's own thread can read the state in place of a copy.
    static constexpr bool hides_nothing = true;

    static Decision<Action> decide(const Rules& rules, const View& view, const Memory& memory,
                                   const Brief& brief) {
        return monopoly::decide(rules, view, memory, brief);
    }
    static Decision<Action> decide(const Rules& rules, const State& state, const Memory& memory,
                                   const Brief& brief) {
        return decide_in(rules, state, memory, brief);
    }
    /// Whether a bot of this level is sure to make the `habit` move now, so that it need not be asked.
    static bool acts_by_habit(const State& state, Level level) {
        return level == Level::baseline && state.waiting_for<task::StartRoll>() != nullptr &&
               !state.players[state.turn].in_jail;
    }
    static constexpr Action habit{Verb::roll};

    static View view(const State& state, Seat seat) { return {state, seat}; }
    static const Event& seen_by(Seat /*seat*/, const Event& event) { return event; }
    static const Event& seen_by(Seat seat, const Event&& temporary) = delete;
    static bool setting_up(const State& /*state*/) { return false; }
    static bool reveals(const Action& /*action*/) { return false; }
    static bool deals_rolls(const Rules& /*rules*/) { return false; }
    /// 0 for none.
    static int round_limit(const Rules& rules) { return rules.options.round_limit; }

    static Verdict check(const Rules& rules, const State& state, Seat seat, const Action& action) {
        if (seat == state.turn && is_routine(state, action.verb)) return std::nullopt;
        return monopoly::check(rules, state, seat, action);
    }
    static Verdict check(const Rules& rules, const State& state, const Outcome& outcome) {
        return monopoly::check(rules, state, outcome);
    }
    template <class Move>
    static void apply(const Rules& rules, State& state, const Move& move, EventSink* sink) {
        monopoly::apply(rules, state, move, sink);
    }
};

}  // namespace parlor::monopoly
