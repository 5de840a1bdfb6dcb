// Tells the coach which moves are real choices, and puts them into words.
#pragma once

#include "match/setup.hpp"
#include "monopoly/text/game_info.hpp"
#include "parlor/monopoly/bots.hpp"
#include "review/coach/judge.hpp"

namespace parlor::monopoly {

class Tutor {
public:
    static constexpr bool hides_cards = false;
    static constexpr review::Scale scale{
        .quick_work = 200, .second_work = 120, .careful_effort = 2, .strictness = 30};

    /// The rules and the edition must outlive it.
    Tutor(const Setup& setup, const Rules& rules, const Edition& edition)
        : seating_{.seats = setup.seats}, rules_(&rules), edition_(&edition) {}

    /// That a player could always mortgage, sell or resign makes no choice of a roll or a payment. What a
    /// turn leaves undone is judged as it ends.
    static bool is_choice(const Rules& rules, const State& state, const Action& action);
    /// Of a seat's moves in a row with one value, only the last is judged. So an auction has only the highest
    /// bid, and the raises that a standing order made on the way there are no decisions.
    static std::optional<int> run_of(const State& state, const Action& action);
    static bool in_opening(const State& state);
    static Message opening_meaning();
    static bool is_routine(const Action& action);
    static review::Topic topic(const View& view, const Action& played, const Action& better);

    Message words(const View& view, const Action& action) const;
    /// `reason` is Expert's for the better move, and may be empty.
    Message contrast(const View& view, const Action& played, const Action& better,
                     const Message& reason) const;
    Message merit(const View& view, const Action& action) const;

private:
    GameInfo game() const { return {seating_, *rules_, *edition_}; }

    Seating seating_;
    const Rules* rules_;
    const Edition* edition_;
};

}  // namespace parlor::monopoly
