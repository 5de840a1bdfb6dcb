// Turns the steps of a match into what a feed carries, for a host, a replay and the mirror of an online game.
#pragma once

#include "host/hosting.hpp"

namespace parlor {

inline constexpr Refusal not_this_screen{"not_your_seat", phrase("That cannot be done from this screen.")};
inline constexpr Refusal bad_question{"bad_question", phrase("Nobody can answer that now.")};

/// One step, with nothing hidden.
template <Hosting H>
class RecordedStep final : private Match<typename H::Game>::Listener {
    using Game = typename H::Game;
    using Played = Match<Game>;

public:
    /// Takes the step on the match, unless it is refused.
    Verdict take(Played& match, const typename Played::Step& step) {
        const Seat turn = match.state().turn;
        const bool setting_up = Game::setting_up(match.state());
        match.listen(this);
        const Verdict refusal = match.redo(step);
        match.listen(nullptr);
        if (const auto* move = std::get_if<typename Played::Move>(&step)) reason_ = move->reason;
        const bool moved_on = match.state().turn != turn || match.pending().kind == Pending::Kind::over;
        if (!refusal && !setting_up && moved_on) ended_turn_of_ = turn;
        return refusal;
    }

    SeenStep<typename H::Types> as_seen(const Played& after, SeatSet seats) const {
        SeenStep<typename H::Types> seen{{}, H::view_for(seats, after.state()), reason_, ended_turn_of_};
        for (const auto& [event, state] : events_)
            seen.events.push_back({H::event_for(seats, event), H::view_for(seats, state)});
        return seen;
    }

private:
    void on_event(const typename Game::Event& event, const typename Game::State& after) override {
        events_.emplace_back(event, after);
    }

    std::vector<std::pair<typename Game::Event, typename Game::State>> events_;
    Reason reason_;
    Seat ended_turn_of_ = Seat::none;
};

/// As much of a status as is the same for every screen, and needs no clock and no log.
template <Ruleset Game>
Status status_of(const Session& session, const Match<Game>& present) {
    return {.pending = present.pending(),
            .progress = present.progress(),
            .round = present.state().round,
            .turn = present.state().turn,
            .title = session.title(),
            .deals_rolls = session.deals_rolls(),
            .dice_due = Game::dice_due(present.rules(), present.state())};
}

/// The Restart that has this status. `whole` is a Match, or has its `from` and `log`, and a `deal` that puts
/// in place the hidden cards with which a step was taken.
template <Hosting H, class Whole>
Restart<typename H::Types> retell(const Status& status, const Whole& whole) {
    constexpr std::size_t steps_retold = 500;
    const SeatSet seats = status.seating.in_sight;
    const std::size_t first = status.steps - std::min(status.steps, steps_retold);
    Match<typename H::Game> retold = whole.from(first);
    retold.keep_only_memories_of({});

    Restart<typename H::Types> news{status};
    if (first == 0) news.start = H::view_for(seats, retold.state());
    for (std::size_t at = first; at < status.steps; ++at) {
        if constexpr (requires { whole.deal(retold, at); }) whole.deal(retold, at);
        RecordedStep<H> recorded;
        require(recorded.take(retold, whole.log()[at]));
        news.history.push_back(recorded.as_seen(retold, seats));
    }
    news.view = H::view_for(seats, retold.state());
    return news;
}

}  // namespace parlor
