#pragma once

#include <functional>
#include <stop_token>

#include "feed/feed.hpp"
#include "match/session.hpp"

namespace parlor {

inline constexpr Refusal stale_move{"stale", phrase("The game has moved on since that move was chosen.")};

/// Work for the pool. It holds copies of what it needs, so the game may move on meanwhile.
template <class Answer>
using Thinking = std::function<Answer(const std::stop_token&)>;

/// What a host needs of a game: its Ruleset as `Game`, its FeedTypes as `Types`, the way from one to the
/// other, and the `Codec` that spells its moves. `view_for` and `event_for` are the only filter between a
/// match and a screen.
template <class H>
concept Hosting =
    Ruleset<typename H::Game> && FeedTypes<typename H::Types> &&
    requires(const Match<typename H::Game>& match, const Setup& setup, SeatSet seats,
             const typename H::Game::Event& event, const typename H::Types::Question& question) {
        typename H::Codec;
        { H::view_for(seats, match.state()) } -> std::same_as<typename H::Types::View>;
        { H::event_for(seats, event) } -> std::same_as<typename H::Types::Event>;
        { H::think_about(question, match, setup) } -> std::same_as<Thinking<typename H::Types::Answer>>;
    };

}  // namespace parlor
