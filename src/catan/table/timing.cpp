#include "catan/table/timing.hpp"

#include <algorithm>

#include "catan/table/layout.hpp"
#include "core/overloaded.hpp"

namespace parlor::catan {
namespace {

using scene::beat;

constexpr float dice_hold_seconds = 0.35F;
constexpr float halo_seconds = 1.1F;
constexpr float award_seconds = 2.2F;

bool anyone_gains(const event::Produced& harvest) {
    return !std::ranges::all_of(harvest.gains.values, &Cards::empty);
}

/// Lets the animation last for `seconds` in all, while later events play.
constexpr scene::Timing lasting(float seconds, scene::Timing timing) {
    timing.tail = std::max(seconds - timing.end, 0.0F);
    return timing;
}

/// The cards change hands at once, and the game goes on after `hold` while they fly.
constexpr scene::Timing cards_fly(float hold) {
    return lasting(all_flights_seconds, beat(0, hold));
}

}  // namespace

scene::Timing timing_for(const Event& event, bool bots_turn, float throw_seconds) {
    const scene::Timing built = lasting(all_flights_seconds, beat(drop_seconds, bots_turn ? 0.15F : 0));
    return std::visit(
        Overloaded{// A bot that has nothing to do as partner would otherwise only flicker past.
                   [&](const event::TurnStarted& e) {
                       return beat(0, e.partner_of != Seat::none && bots_turn ? 0.25F : 0);
                   },
                   [&](const event::Rolled&) { return beat(throw_seconds, dice_hold_seconds); },
                   // A person sees their cards land before End turn can be pressed.
                   [&](const event::Produced& e) {
                       const float hold = !anyone_gains(e) ? 0 : bots_turn ? 0.2F : flight_seconds;
                       return lasting(halo_seconds, beat(0, hold));
                   },
                   [](const event::Blocked&) { return beat(0, 0.35F); },
                   [](const event::Shortage&) { return beat(0, 0.5F); },
                   [](const event::RobberMoved&) { return beat(0.55F, 0); },
                   [&](const event::RoadBuilt&) { return built; },
                   [&](const event::SettlementBuilt&) { return built; },
                   [&](const event::CityBuilt&) { return built; },
                   [](const event::RoadCut&) { return lasting(halo_seconds, beat(0, 0.3F)); },
                   [&](const event::CardPlayed&) {
                       return lasting(card_turn_seconds + (bots_turn ? 1.5F : 0.6F),
                                      beat(0, card_turn_seconds));
                   },
                   [](const event::Monopolised&) { return cards_fly(flight_seconds); },
                   [](const event::Offered&) { return beat(0, 0); },
                   [](const event::Answered&) { return beat(0, 0); },
                   [](const event::OfferClosed&) { return beat(0, 0); },
                   [](const event::RollsReshuffled&) { return beat(0, 0); },
                   [](const event::AwardMoved&) { return lasting(award_seconds, beat(0, 0.5F)); },
                   [](const event::GameOver&) { return beat(0, 3.4F); },
                   [](const auto&) { return cards_fly(0.25F); }},
        event);
}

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
