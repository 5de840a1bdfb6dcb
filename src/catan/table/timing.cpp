#include "catan/table/timing.hpp"

#include <algorithm>

#include "catan/table/layout.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan {
namespace {

using scene::beat;

constexpr float flight_seconds = 0.5F;

bool anyone_gains(const event::Produced& harvest) {
    return !std::ranges::all_of(harvest.gains.values, &Cards::empty);
}

}  // namespace

scene::Timing timing_for(const GameInfo& game, const Event& event, float throw_seconds) {
    // People need no time to read what they have just done themselves.
    const auto unless_human = [&](Seat seat, float seconds) { return game.human(seat) ? 0.0F : seconds; };
    // A bot's piece waits for its cards to fly.
    const auto built = [&](Seat seat, float hold) {
        return game.human(seat) ? beat(drop_seconds, 0) : beat(flight_seconds, hold);
    };
    return std::visit(
        Overloaded{
            [&](const event::TurnStarted& e) { return beat(0, unless_human(e.seat, 0.4F)); },
            [&](const event::Rolled&) { return beat(throw_seconds, 0.35F); },
            [](const event::Produced& e) { return anyone_gains(e) ? beat(0.85F, 0.3F) : beat(0, 0.6F); },
            [](const event::Shortage&) { return beat(0, 1.8F); },
            [&](const event::RobberMoved& e) { return beat(0.9F, unless_human(e.seat, 0.3F)); },
            [](const event::Stolen&) { return beat(0.7F, 0.4F); },
            [&](const event::RoadBuilt& e) { return built(e.seat, 0.2F); },
            [&](const event::SettlementBuilt& e) { return built(e.seat, 0.4F); },
            [&](const event::CityBuilt& e) { return built(e.seat, 0.4F); },
            [](const event::RoadCut&) { return beat(0, 1.2F); },
            [](const event::CardBought&) { return beat(0.3F, 0); },
            [](const event::CardDrawn&) { return beat(flight_seconds, 0.1F); },
            [&](const event::CardPlayed& e) { return beat(0.45F, 0.3F + unless_human(e.seat, 1.2F)); },
            [&](const event::Discarded& e) { return beat(flight_seconds, unless_human(e.seat, 0.3F)); },
            [&](const event::PlentyTaken& e) { return beat(flight_seconds, unless_human(e.seat, 0.3F)); },
            [&](const event::BankTraded& e) { return beat(flight_seconds, unless_human(e.seat, 0.25F)); },
            [](const event::Monopolised&) { return beat(0.8F, 0.9F); },
            [&](const event::Offered& e) { return beat(0, 0.1F + unless_human(e.seat, 0.6F)); },
            [&](const event::Answered& e) {
                return beat(0, unless_human(e.seat, e.answer == Verb::reject ? 0.2F : 0.5F));
            },
            [](const event::Traded&) { return beat(0.6F, 0.3F); },
            [](const event::OfferClosed&) { return beat(0, 0.25F); },
            [](const event::AwardMoved&) { return beat(0.6F, 1.2F); },
            [](const event::GameOver&) { return beat(0, 3.4F); },
            [](const auto&) { return beat(0, 0.7F); }},
        event);
}

Cue cue_for(const Event& event) {
    return std::visit(
        Overloaded{
            [](const event::TurnStarted&) { return Cue{"turn"}; },
            [](const event::Rolled& e) { return Cue{e.roll.sum() == robber_roll ? "magpie" : ""}; },
            [](const event::RollsReshuffled&) { return Cue{"shuffle"}; },
            [](const event::Produced& e) { return Cue{anyone_gains(e) ? "harvest" : "pass"}; },
            [](const event::Blocked& e) { return Cue{"blocked", layout::centre(e.hex)}; },
            [](const event::Shortage&) { return Cue{"debt"}; },
            [](const event::Discarded&) { return Cue{"discard"}; },
            [](const event::RobberMoved& e) { return Cue{"magpie", layout::centre(e.to)}; },
            [](const event::Stolen&) { return Cue{"steal"}; },
            [](const event::RoadBuilt& e) { return Cue{"road", layout::centre(e.edge)}; },
            [](const event::SettlementBuilt& e) { return Cue{"settlement", layout::centre(e.corner)}; },
            [](const event::CityBuilt& e) { return Cue{"city", layout::centre(e.corner)}; },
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
