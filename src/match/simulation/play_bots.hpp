// A whole game of bots, with their thinking timed, for simulations and for tuning.
#pragma once

#include <algorithm>
#include <limits>

#include "match/simulation/last_round.hpp"
#include "match/simulation/play_checked.hpp"
#include "match/simulation/playout.hpp"
#include "match/simulation/stopwatch.hpp"

namespace parlor {

/// What the pending seat may know: borrowed, in a game that can lend it, and otherwise a copy.
template <Ruleset Game>
auto view_to_decide_on(const Match<Game>& match) {
    if constexpr (requires { &Game::borrow_view; }) {
        return Game::borrow_view(match.state(), match.pending().seat);
    } else {
        return match.view();
    }
}

/// Plays to the end, or through `last_round_for_bots`, with the match's seeded chance.
/// `decide(seat, view, memory, brief)` gives each Decision; an illegal one is an Error. After
/// `turns_until_time`, time is called as the dice are next thrown.
template <Ruleset Game, class Decide>
Playout play_bots(Match<Game> match, const PerSeat<Level>& levels, Decide decide,
                  const PlayoutTerms& terms = {}, std::optional<int> turns_until_time = std::nullopt) {
    SeatSet remembering;
    for (const Seat seat : SeatSet::first(match.state().seats)) {
        if (levels[seat] != Level::random) remembering.insert(seat);
    }
    match.keep_only_memories_of(remembering);

    constexpr int never = std::numeric_limits<int>::max();
    int turn_of_time = turns_until_time ? match.progress().turns + *turns_until_time : never;
    Playout result;
    const auto choose = [&](Seat seat) -> std::optional<typename Game::Action> {
        if (terms.stop.stop_requested()) return std::nullopt;
        const Stopwatch stopwatch(levels[seat], result.think[seat]);
        Brief brief = match.brief(levels[seat]);
        if (terms.no_offers) brief.left_in_peace = SeatSet::all();
        if (TimedRuleset<Game> && turn_of_time != never) [[unlikely]]
            brief.turns_left = std::max(turn_of_time - match.progress().turns, 0);
        return decide(seat, view_to_decide_on(match), match.memory(), brief).action;
    };
    const auto draw = [&] {
        if (TimedRuleset<Game> && match.progress().turns >= turn_of_time) [[unlikely]] {
            require(match.call_time());
            turn_of_time = never;
        }
        return match.random_outcome();
    };
    // A clock ends the game, and a round has at least one turn.
    const int last_round = std::max(last_round_for_bots(Game::round_limit(match.rules())),
                                    turns_until_time ? match.state().round + *turns_until_time + 1 : 0);
    play_checked(match, last_round, draw, choose);

    result.winner = match.pending().kind == Pending::Kind::over ? match.pending().seat : Seat::none;
    result.rounds = std::min(match.state().round, last_round);
    result.progress = match.progress();
    return result;
}

}  // namespace parlor
