#include "catan/feed/timing.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace parlor::catan {
namespace {

constexpr float dice_hold_seconds = 0.35F;
constexpr float halo_seconds = 1.1F;
constexpr float award_seconds = 2.2F;

/// The cards change hands at once, and the game goes on after `hold` while they fly.
constexpr Timing cards_fly(float hold) {
    return running_on(beat(0, hold), all_flights_seconds);
}

}  // namespace

bool anyone_gains(const event::Produced& harvest) {
    return !std::ranges::all_of(harvest.gains.values, &Cards::empty);
}

Timing timing_for(const Event& event, bool bots_turn, float throw_seconds) {
    const Timing built = running_on(beat(drop_seconds, bots_turn ? 0.15F : 0), all_flights_seconds);
    return std::visit(
        Overloaded{// A bot that has nothing to do as partner would otherwise only flicker past.
                   [&](const event::TurnStarted& e) {
                       return beat(0, e.partner_of != Seat::none && bots_turn ? 0.25F : 0);
                   },
                   [&](const event::Rolled&) { return beat(throw_seconds, dice_hold_seconds); },
                   // A person sees their cards land before End turn can be pressed.
                   [&](const event::Produced& e) {
                       const float hold = !anyone_gains(e) ? 0 : bots_turn ? 0.2F : flight_seconds;
                       return running_on(beat(0, hold), halo_seconds);
                   },
                   [](const event::Blocked&) { return beat(0, 0.35F); },
                   [](const event::Shortage&) { return beat(0, 0.5F); },
                   [](const event::RobberMoved&) { return beat(0.55F, 0); },
                   [&](const event::RoadBuilt&) { return built; },
                   [&](const event::SettlementBuilt&) { return built; },
                   [&](const event::CityBuilt&) { return built; },
                   [](const event::RoadCut&) { return running_on(beat(0, 0.3F), halo_seconds); },
                   [&](const event::CardPlayed&) {
                       return running_on(beat(0, card_turn_seconds),
                                         card_turn_seconds + (bots_turn ? 1.5F : 0.6F));
                   },
                   [](const event::Monopolised&) { return cards_fly(flight_seconds); },
                   [](const event::Offered&) { return beat(0, 0); },
                   [](const event::Answered&) { return beat(0, 0); },
                   [](const event::OfferClosed&) { return beat(0, 0); },
                   [](const event::RollsReshuffled&) { return beat(0, 0); },
                   [](const event::AwardMoved&) { return running_on(beat(0, 0.5F), award_seconds); },
                   [](const event::GameOver&) { return beat(0, 3.4F); },
                   [](const auto&) { return cards_fly(0.25F); }},
        event);
}

}  // namespace parlor::catan
