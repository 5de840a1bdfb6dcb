#pragma once

#include "parlor/catan/bots.hpp"
#include "parlor/catan/legal.hpp"
#include "parlor/catan/rules.hpp"

namespace parlor::catan {

/// This game as a Ruleset, for Match. parlor/match/ruleset.hpp explains each member.
struct Game {
    using Rules = catan::Rules;
    using State = catan::State;
    using Action = catan::Action;
    using Outcome = catan::Outcome;
    using Event = catan::Event;
    using View = catan::View;
    using Memory = catan::Memory;

    static constexpr auto pending = &catan::pending;
    static constexpr auto adjourn = &catan::adjourn;
    static constexpr auto random_outcome = &catan::random_outcome;
    static constexpr auto remember = &catan::remember;
    static constexpr auto decide = &catan::decide;
    static constexpr auto weigh = &catan::weigh;
    static constexpr auto estimate_chances = &catan::estimate_chances;

    static View view(const State& state, Seat seat) { return view_of(state, seat); }
    static ViewRef borrow_view(const State& state, Seat seat) { return {state, seat, state.hands[seat]}; }
    static Memory first_memory(const State& /*start*/) { return {}; }
    static Event seen_by(Seat seat, const Event& event) { return catan::seen_by({seat}, event); }
    static bool setting_up(const State& state) { return state.opening; }
    static bool reveals(const Action& action) {
        return action.verb == Verb::play_knight || action.verb == Verb::play_road_building ||
               action.verb == Verb::play_year_of_plenty || action.verb == Verb::play_monopoly;
    }
    static bool deals_rolls(const Rules& rules) { return rules.options.balanced_dice; }
    static int dice_due(const Rules& /*rules*/, const State& /*state*/) { return 2; }
    static int round_limit(const Rules& /*rules*/) { return 0; }
    static LegalActions legal_actions(const Rules& rules, const State& state) {
        return catan::legal_actions(rules, state);
    }

    template <class... Move>
    static Verdict check(const Rules& rules, const State& state, const Move&... move) {
        return catan::check(rules, state, move...);
    }
    template <class Move>
    static void apply(const Rules& rules, State& state, const Move& move, EventSink* sink) {
        catan::apply(rules, state, move, sink);
    }
};

}  // namespace parlor::catan
