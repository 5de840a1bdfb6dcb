#include "catan/table/cues.hpp"

#include "catan/table/layout.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan {

Cue cue_for(const Grid& grid, const Event& event) {
    return std::visit(
        Overloaded{
            [](const event::TurnStarted& e) { return Cue{e.partner_of == Seat::none ? "turn" : "pass"}; },
            [](const event::Rolled& e) { return Cue{e.roll.sum() == robber_roll ? "magpie" : ""}; },
            [](const event::RollsReshuffled&) { return Cue{"shuffle"}; },
            [](const event::Produced& e) { return Cue{anyone_gains(e) ? "harvest" : "pass"}; },
            [&](const event::Blocked& e) { return Cue{"blocked", layout::centre(grid, e.hex)}; },
            [](const event::Shortage&) { return Cue{"debt"}; },
            [](const event::Discarded&) { return Cue{"discard"}; },
            [&](const event::RobberMoved& e) { return Cue{"magpie", layout::centre(grid, e.to)}; },
            [](const event::Stolen&) { return Cue{"steal"}; },
            [&](const event::RoadBuilt& e) { return Cue{"road", layout::centre(grid, e.edge)}; },
            [&](const event::SettlementBuilt& e) {
                return Cue{"settlement", layout::centre(grid, e.corner)};
            },
            [&](const event::CityBuilt& e) { return Cue{"city", layout::centre(grid, e.corner)}; },
            [](const event::RoadCut&) { return Cue{"demolish"}; },
            [](const event::CardBought&) { return Cue{"cash_out"}; },
            [](const event::CardDrawn&) { return Cue{"card"}; },
            [](const event::CardPlayed& e) {
                return Cue{e.card == Development::knight ? "scarecrow" : "card"};
            },
            [](const event::PlentyTaken&) { return Cue{"windfall"}; },
            [](const event::Monopolised&) { return Cue{"market"}; },
            [](const event::BankTraded&) { return Cue{"harbor"}; },
            [](const event::Offered&) { return Cue{"offer"}; },
            [](const event::Answered& e) { return Cue{e.answer == Verb::reject ? "pass" : "bid"}; },
            [](const event::Traded&) { return Cue{"deal"}; },
            [](const event::OfferClosed&) { return Cue{"no_deal"}; },
            [](const event::AwardMoved& e) { return Cue{e.to == Seat::none ? "no_deal" : "award"}; },
            [](const event::GameOver&) { return Cue{"win"}; }},
        event);
}

}  // namespace parlor::catan
