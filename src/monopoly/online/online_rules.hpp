#pragma once

#include "monopoly/online/page/page.hpp"
#include "monopoly/session/hosting.hpp"

namespace parlor::monopoly {

/// This game's OnlineRules. online/game/online_rules.hpp explains each member.
struct Online : Hosted {
    using Page = monopoly::Page;

    // One seat is asked at a time, and nothing is hidden.
    static SeatSet asked_early(const State& /*state*/) { return {}; }
    static State as_if_asked(const State& state, Seat /*seat*/) { return state; }
    static Seat offer_maker(const State& /*state*/) { return Seat::none; }
    static std::optional<Action> answer_when_closed(const Action& /*action*/) { return std::nullopt; }
    static bool cancels(const Action& /*action*/) { return false; }
    static bool hides(const State& /*state*/, const Outcome& /*outcome*/, SeatSet /*seats*/) { return false; }

    static std::optional<Action> automatic_move(const Match<Game>& match, const Session& session);
    static std::string occasion_of_order(const Match<Game>& match);
    static Thinking<Json> answer(const Field& question, const Match<Game>& match, const Codec& codec,
                                 const Setup& setup, const Catalog& language);
    static float seconds_to_show(const Seating& seating, const Event& event, const State& after,
                                 float throw_seconds);
};

}  // namespace parlor::monopoly
