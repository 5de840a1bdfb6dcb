#pragma once

#include "match/any_setup.hpp"

namespace parlor {

/// Any legal step of a game that is not over. Now and then, its time runs out.
template <class Subject, class Played>
typename Played::Step any_step(const Played& match, Random& random) {
    if (match.clock_runs() && random.below(400) == 0) return typename Played::TimeCall{};
    if (match.pending().is_chance()) return match.random_outcome();
    return typename Played::Move{match.pending().seat,
                                 Subject::any_action(match.rules(), match.state(), random)};
}

/// A new game of one of the subjects, whose seats, options, chance and moves all come from the seed.
template <class Subject>
struct RandomGame {
    using Played = Match<typename Subject::Game>;

    explicit RandomGame(std::uint64_t seed)
        : random(seed),
          setup(any_setup(Subject::kind(), seed)),
          codec(Subject::Codec::for_new_game(setup, nullptr)),
          match(codec.rules(), {codec.first_state(setup, nullptr), {}}, seed) {}

    bool over() const { return match.pending().kind == Pending::Kind::over; }
    int seats() const { return match.state().seats; }
    typename Played::Step next_step() { return any_step<Subject>(match, random); }
    void advance() { require(match.redo(next_step())); }

    Random random;
    Setup setup;
    typename Subject::Codec codec;
    Played match;
};

}  // namespace parlor
