// Tells the coach which moves are real choices, and puts them into words. It is given only a seat's view.
#pragma once

#include "catan/text/game_info.hpp"
#include "match/setup.hpp"
#include "review/coach/judge.hpp"

namespace parlor::catan {

class Tutor {
public:
    static constexpr bool hides_cards = true;
    static constexpr review::Scale scale{
        .quick_work = 70, .second_work = 50, .careful_effort = 1, .strictness = 30};

    /// The rules and the edition must outlive it.
    Tutor(const Setup& setup, const Rules& rules, const Edition& edition)
        : seating_{.seats = setup.seats}, rules_(&rules), theme_(&edition.theme) {}

    /// An offer binds nobody, so it is judged where it is confirmed.
    static bool is_choice(const Rules& rules, const State& state, const Action& action);
    /// No move here is overtaken by the next.
    static std::optional<int> run_of(const State& /*state*/, const Action& /*action*/) {
        return std::nullopt;
    }
    static bool in_opening(const State& state) { return state.opening; }
    static Message opening_meaning();
    static bool is_routine(const Action& action);
    static review::Topic topic(const View& view, const Action& played, const Action& better);

    Message words(const View& view, const Action& action) const;
    /// `reason` is Expert's for the better move, and may be empty.
    Message contrast(const View& view, const Action& played, const Action& better,
                     const Message& reason) const;
    Message merit(const View& view, const Action& action) const;

private:
    GameInfo game() const { return {seating_, *rules_, *theme_}; }

    Seating seating_;
    const Rules* rules_;
    const Theme* theme_;
};

}  // namespace parlor::catan
