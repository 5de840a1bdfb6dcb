// Writes a note for each event that a review may point to. No note gives a hidden card away before the game
// ends.
#pragma once

#include "catan/rules/edition.hpp"
#include "match/setup.hpp"
#include "review/notes.hpp"

namespace parlor::catan {

class Teller {
public:
    Teller(const Rules& rules, const Theme& theme, const Setup& setup, review::Notebook& notebook)
        : rules_(rules), theme_(theme), setup_(setup), notebook_(notebook) {}

    void hear(const Event& event, const PublicState& after);

private:
    void tell(const event::Produced& harvest, const PublicState& after);
    void tell(const event::Discarded& discard, const PublicState& after);
    void tell(const event::RobberMoved& move, const PublicState& after);
    void tell(const event::RoadBuilt& road, const PublicState& after);
    void tell(const event::SettlementBuilt& settlement, const PublicState& after);
    void tell(const event::CityBuilt& city, const PublicState& after);
    void tell(const event::CardDrawn& draw, const PublicState& after);
    void tell(const event::CardPlayed& play, const PublicState& after);
    void tell(const event::Monopolised& haul, const PublicState& after);
    void tell(const event::Traded& trade, const PublicState& after);
    void tell(const event::AwardMoved& move, const PublicState& after);
    void tell(const event::TurnStarted& turn, const PublicState& after);
    void tell(const event::GameOver& end, const PublicState& after);

    const std::string& name(Seat seat) const { return setup_[seat].name; }

    const Rules& rules_;
    const Theme& theme_;
    const Setup& setup_;
    review::Notebook& notebook_;
    Seat mover_ = Seat::none;
    bool mover_has_built_ = true;
};

}  // namespace parlor::catan
