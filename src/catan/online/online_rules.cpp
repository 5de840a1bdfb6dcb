#include "catan/online/online_rules.hpp"

#include "catan/feed/switches.hpp"
#include "catan/feed/timing.hpp"

namespace parlor::catan {

std::optional<Action> Online::answer_when_closed(const Action& action) {
    return action.verb == Verb::confirm || cancels(action) ? std::optional(Action{Verb::reject})
                                                           : std::nullopt;
}

bool Online::hides(const State& state, const Outcome& outcome, SeatSet seats) {
    if (std::holds_alternative<Roll>(outcome) || seats.contains(state.turn)) return false;
    return state.prompt() != Prompt::theft || !seats.contains(state.tasks.back().seat);
}

std::optional<Action> Online::automatic_move(const Match<Game>& match, const Session& session) {
    const State& state = match.state();
    const Seat seat = match.pending().seat;
    const bool declines =
        state.prompt() == Prompt::trade && declines_unasked({.seats = session.setup().seats, .online = true},
                                                            state, seat, state.hands[seat].cards);
    return declines ? std::optional(Action{Verb::reject}) : std::nullopt;
}

Thinking<Json> Online::answer(const Field& question, const Match<Game>& /*match*/, const Codec& /*codec*/,
                              const Setup& /*setup*/, const Catalog& /*language*/) {
    question.fail(msg("this game has no questions"));
}

float Online::seconds_to_show(const Seating& seating, const Event& event, const State& after,
                              float throw_seconds) {
    return timing_for(event, seating[after.turn].controller.is_bot(), throw_seconds).end;
}

}  // namespace parlor::catan
