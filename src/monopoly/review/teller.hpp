// The events that a review may point to, in words.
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
    void tell(const event::GameOver& end, const State& after);

    const std::string& name(Seat seat) const { return setup_[seat].name; }
    std::string describe(const Bundle& bundle) const;

    const Rules& rules_;
    const Theme& theme_;
    const Setup& setup_;
    review::Notebook& notebook_;
    SeatSet hoteliers_;
    float group_weight_ = 0;  ///< Of a group completed by the way that deeds last changed hands.
};

}  // namespace parlor::monopoly
