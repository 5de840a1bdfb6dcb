// Writes a weighted note for each event that a review may point to.
#pragma once

#include "match/setup.hpp"
#include "monopoly/rules/theme.hpp"
#include "parlor/monopoly/event.hpp"
#include "review/notes.hpp"

namespace parlor::monopoly {

class Teller {
public:
    Teller(const Rules& rules, const Theme& theme, const Setup& setup, review::Notebook& notebook)
        : rules_(rules), theme_(theme), setup_(setup), notebook_(notebook) {}

    void hear(const Event& event, const State& after);

private:
    void tell(const event::Moved& move, const State& after);
    void tell(const event::RentDue& due, const State& after);
    void tell(const event::Paid& paid, const State& after);
    void tell(const event::Bought& sale, const State& after);
    void tell(const event::Jailed& jailed, const State& after);
    void tell(const event::Built& built, const State& after);
    void tell(const event::Traded& trade, const State& after);
    void tell(const event::GroupCompleted& group, const State& after);
    void tell(const event::WentBankrupt& ruin, const State& after);
    void tell(const event::TimeCalled& call, const State& after);
    void tell(const event::GameOver& end, const State& after);
    /// Other events get no note.
    template <class Other>
    void tell(const Other& /*event*/, const State& /*after*/) {}

    Argument player(Seat seat) const { return {"player", setup_[seat].name}; }
    Argument rival(Seat seat) const { return {"rival", setup_[seat].name}; }
    Argument square_name(Square square) const { return {"square", from_data(theme_.name(square))}; }
    Argument group_name(Square deed) const {
        return {"group", from_data(theme_.group(rules_.board[deed]).name)};
    }

    const Rules& rules_;
    const Theme& theme_;
    const Setup& setup_;
    review::Notebook& notebook_;
    SeatSet have_built_a_hotel_;
    /// The weight of a completed group, which depends on how deeds last changed hands.
    float group_weight_ = 0;
};

}  // namespace parlor::monopoly
