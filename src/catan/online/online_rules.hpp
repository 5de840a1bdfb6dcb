#pragma once

#include "catan/feed/early.hpp"
#include "catan/online/page/page.hpp"
#include "catan/session/hosting.hpp"

namespace parlor::catan {

/// This game's OnlineRules. online/game/online_rules.hpp explains each member.
struct Online : Hosted {
    using Page = catan::Page;

    static SeatSet asked_early(const State& state) { return catan::asked_early(state); }
    static State as_if_asked(const State& state, Seat seat) { return catan::as_if_asked(state, seat); }
    static Seat offer_maker(const State& state) { return catan::offer_maker(state); }
    static std::optional<Action> answer_when_closed(const Action& action);
    static bool cancels(const Action& action) { return action.verb == Verb::cancel; }
    static bool hides(const State& state, const Outcome& outcome, SeatSet seats);
    static std::optional<Action> automatic_move(const Match<Game>& match, const Session& session);
    static std::string occasion_of_order(const Match<Game>& /*match*/) { return {}; }
    static Thinking<Json> answer(const Field& question, const Match<Game>& match, const Codec& codec,
                                 const Setup& setup, const Catalog& language);
    static float seconds_to_show(const Seating& seating, const Event& event, const State& after,
                                 float throw_seconds);
};

}  // namespace parlor::catan
