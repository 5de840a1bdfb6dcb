#include "catan/table/timing.hpp"

#include <algorithm>

#include "catan/table/layout.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan {
namespace {

using namespace event;
using scene::beat;

constexpr float flight_seconds = 0.5F;

bool anyone_gains(const Produced& harvest) {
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
        Overloaded{[&](const TurnStarted& e) { return beat(0, unless_human(e.seat, 0.4F)); },
                   [&](const Rolled&) { return beat(throw_seconds, 0.35F); },
                   [](const Produced& e) { return anyone_gains(e) ? beat(0.85F, 0.3F) : beat(0, 0.6F); },
                   [](const Shortage&) { return beat(0, 1.8F); },
                   [&](const RobberMoved& e) { return beat(0.9F, unless_human(e.seat, 0.3F)); },
                   [](const Stolen&) { return beat(0.7F, 0.4F); },
                   [&](const RoadBuilt& e) { return built(e.seat, 0.2F); },
                   [&](const SettlementBuilt& e) { return built(e.seat, 0.4F); },
                   [&](const CityBuilt& e) { return built(e.seat, 0.4F); },
                   [](const RoadCut&) { return beat(0, 1.2F); },
                   [](const CardBought&) { return beat(0.3F, 0); },
                   [](const CardDrawn&) { return beat(flight_seconds, 0.1F); },
                   [&](const CardPlayed& e) { return beat(0.45F, 0.3F + unless_human(e.seat, 1.2F)); },
                   [&](const Discarded& e) { return beat(flight_seconds, unless_human(e.seat, 0.3F)); },
                   [&](const PlentyTaken& e) { return beat(flight_seconds, unless_human(e.seat, 0.3F)); },
                   [&](const BankTraded& e) { return beat(flight_seconds, unless_human(e.seat, 0.25F)); },
                   [](const Monopolised&) { return beat(0.8F, 0.9F); },
                   [&](const Offered& e) { return beat(0, 0.1F + unless_human(e.seat, 0.6F)); },
                   [&](const Answered& e) {
                       return beat(0, unless_human(e.seat, e.answer == Verb::reject ? 0.2F : 0.5F));
                   },
                   [](const Traded&) { return beat(0.6F, 0.3F); },
                   [](const OfferClosed&) { return beat(0, 0.25F); },
                   [](const AwardMoved&) { return beat(0.6F, 1.2F); },
                   [](const GameOver&) { return beat(0, 3.4F); },
                   [](const auto&) { return beat(0, 0.7F); }},
        event);
}

std::optional<glm::vec2> place_of(const Event& event) {
    using Place = std::optional<glm::vec2>;
    return std::visit(Overloaded{[](const RobberMoved& e) -> Place { return layout::centre(e.to); },
                                 [](const RoadBuilt& e) -> Place { return layout::centre(e.edge); },
                                 [](const SettlementBuilt& e) -> Place { return layout::centre(e.corner); },
                                 [](const CityBuilt& e) -> Place { return layout::centre(e.corner); },
                                 [](const GameOver&) -> Place { return layout::sea_centre; },
                                 [](const auto&) -> Place { return std::nullopt; }},
                      event);
}

Cue cue_for(const Event& event) {
    return std::visit(
        Overloaded{
            [](const TurnStarted&) { return Cue{"turn"}; },
            [](const Rolled& e) { return Cue{e.roll.sum() == robber_roll ? "magpie" : ""}; },
            [](const RollsReshuffled&) { return Cue{"shuffle"}; },
            [](const Produced& e) { return Cue{anyone_gains(e) ? "harvest" : "pass"}; },
            [](const Blocked& e) { return Cue{"blocked", layout::centre(e.hex)}; },
            [](const Shortage&) { return Cue{"debt"}; },
            [](const Discarded&) { return Cue{"discard"}; },
            [](const RobberMoved& e) { return Cue{"magpie", layout::centre(e.to)}; },
            [](const Stolen&) { return Cue{"steal"}; },
            [](const RoadBuilt& e) { return Cue{"road", layout::centre(e.edge)}; },
            [](const SettlementBuilt& e) { return Cue{"settlement", layout::centre(e.corner)}; },
            [](const CityBuilt& e) { return Cue{"city", layout::centre(e.corner)}; },
            [](const RoadCut&) { return Cue{"demolish"}; },
            [](const CardBought&) { return Cue{"cash_out"}; },
            [](const CardDrawn&) { return Cue{"card"}; },
            [](const CardPlayed& e) { return Cue{e.card == Development::knight ? "scarecrow" : "card"}; },
            [](const PlentyTaken&) { return Cue{"windfall"}; },
            [](const Monopolised&) { return Cue{"market"}; },
            [](const BankTraded&) { return Cue{"harbor"}; },
            [](const Offered&) { return Cue{"offer"}; },
            [](const Answered& e) { return Cue{e.answer == Verb::reject ? "pass" : "bid"}; },
            [](const Traded&) { return Cue{"deal"}; },
            [](const OfferClosed&) { return Cue{"no_deal"}; },
            [](const AwardMoved& e) { return Cue{e.to == Seat::none ? "no_deal" : "award"}; },
            [](const GameOver&) { return Cue{"win"}; }},
        event);
}

}  // namespace parlor::catan
