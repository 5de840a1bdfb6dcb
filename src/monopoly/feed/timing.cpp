#include "monopoly/feed/timing.hpp"

#include <algorithm>
#include <cstdlib>

#include "monopoly/feed/view.hpp"
#include "parlor/monopoly/rules.hpp"
#include "parlor/monopoly/speed_die.hpp"

namespace parlor::monopoly {
namespace {

/// A sum stays beside its seat's chip for this long.
constexpr float sum_seconds = 1.3F;
constexpr float banner_seconds = 2.6F;
constexpr Money large_rent = 300;

/// How long the steps of a turn hold up the next.
struct Tempo {
    float after_dice;  ///< It is negative if the token sets off as the dice settle.
    float hop;
    float longest_move;
    float reading;
    float payment;
    float building;
    float bid;
};
/// People read at their own pace, and need no time to see what they have just chosen.
constexpr Tempo tempo_of_people{.after_dice = 0.35F,
                                .hop = 0.15F,
                                .longest_move = 1.4F,
                                .reading = 0,
                                .payment = money_seconds,
                                .building = building_seconds,
                                .bid = 0.15F};
constexpr Tempo tempo_of_others{.after_dice = -0.3F,
                                .hop = 0.11F,
                                .longest_move = 1.0F,
                                .reading = 1.25F,
                                .payment = 0.15F,
                                .building = 0.15F,
                                .bid = 0.25F};

constexpr Timing with_payment(float contact, float end) {
    return running_on({contact, end}, sum_seconds);
}

/// A visitor with the timing of each kind of event.
struct EventTimings {
    const Seating& seating;
    float throw_seconds;

    const Tempo& tempo(Seat seat) const {
        return seating.local.contains(seat) ? tempo_of_people : tempo_of_others;
    }
    Timing work_by(Seat seat) const { return with_payment(tempo(seat).building, tempo(seat).building); }

    Timing operator()(const event::TurnStarted& /*event*/) const { return {}; }
    Timing operator()(const event::Rolled& e) const {
        // No token sets off at once after a throw for a rent, or one that leaves a choice.
        const bool stays = e.for_utility || !move_choices(e.roll).empty();
        const float pause = stays ? tempo_of_people.after_dice : tempo(e.seat).after_dice;
        const float end = std::max(throw_seconds + pause, 0.0F);
        return running_on({std::min(throw_seconds, end), end}, throw_seconds);
    }
    Timing operator()(const event::Moved& e) const {
        const Tempo& pace = tempo(e.seat);
        const float hopping = std::min(pace.hop * static_cast<float>(std::abs(e.steps)), pace.longest_move);
        return beat(wait_before(e) + hopping, 0.05F);
    }
    /// It takes no time, so whoever is deciding something is not interrupted.
    Timing operator()(const event::TimeCalled& /*event*/) const {
        return running_on({}, 1.5F * banner_seconds);
    }
    Timing operator()(const event::FirstLapDone& /*event*/) const { return {}; }
    Timing operator()(const event::CardDrawn& e) const {
        return {card_flight_seconds, card_flight_seconds + tempo(e.seat).reading + card_return_seconds,
                seating.local.contains(e.seat)};
    }
    Timing operator()(const event::RentDue& e) const {
        return beat(0, e.rent.amount() >= large_rent ? 0.5F : 0);
    }
    Timing operator()(const event::RentWaived& /*event*/) const { return beat(0, 0.1F); }
    Timing operator()(const event::Paid& e) const {
        const float seconds =
            tempo(e.payment.payer == Seat::none ? e.payment.payee : e.payment.payer).payment;
        return with_payment(seconds, seconds);
    }
    Timing operator()(const event::Bought& e) const {
        const float seconds = e.at_auction ? money_seconds : std::max(tempo(e.seat).payment, 0.3F);
        return with_payment(seconds, seconds);
    }
    Timing operator()(const event::Declined& /*event*/) const { return beat(0, 0.1F); }
    Timing operator()(const event::Jailed& /*event*/) const { return beat(0.9F, 0.2F); }
    Timing operator()(const event::Released& /*event*/) const { return beat(0.3F, 0); }
    Timing operator()(const event::Built& e) const {
        return with_payment(0.7F * tempo(e.seat).building, tempo(e.seat).building);
    }
    Timing operator()(const event::Sold& e) const { return work_by(e.seat); }
    Timing operator()(const event::Mortgaged& e) const { return work_by(e.seat); }
    Timing operator()(const event::Unmortgaged& e) const { return work_by(e.seat); }
    Timing operator()(const event::BidPlaced& e) const { return beat(0, tempo(e.seat).bid); }
    Timing operator()(const event::Passed& /*event*/) const { return beat(0, 0.15F); }
    Timing operator()(const event::Offered& e) const {
        return beat(0, seating.local.contains(e.offer.to) ? 0.1F : 0.6F);
    }
    Timing operator()(const event::Traded& /*event*/) const {
        return running_on(beat(0.7F, 0.3F), banner_seconds);
    }
    Timing operator()(const event::GroupCompleted& /*event*/) const {
        return running_on(beat(0, 1.2F), banner_seconds);
    }
    Timing operator()(const event::WentBankrupt& /*event*/) const {
        return running_on(beat(0.9F, 1.1F), banner_seconds);
    }
    Timing operator()(const event::GameOver& /*event*/) const { return beat(0, banner_seconds); }
    Timing operator()(const auto& /*event*/) const { return beat(0, 0.3F); }
};

}  // namespace

bool is_haggling_of_bots(const Seating& seating, const Event& event) {
    if (const auto* offered = std::get_if<event::Offered>(&event))
        return is_between_bots(seating, offered->offer);
    const auto* rejected = std::get_if<event::Rejected>(&event);
    return rejected != nullptr && is_between_bots(seating, rejected->offer);
}

Timing timing_for(const Seating& seating, const Event& event, float throw_seconds) {
    return is_haggling_of_bots(seating, event) ? Timing{}
                                               : std::visit(EventTimings{seating, throw_seconds}, event);
}

}  // namespace parlor::monopoly
