#include "monopoly/table/timing.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/overloaded.hpp"
#include "monopoly/text/log_lines.hpp"
#include "parlor/monopoly/rules.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {
namespace {

using scene::beat;
using scene::Timing;

constexpr float money_seconds = 0.5F;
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

/// Later events play while this one's animation runs on, until `whole`.
constexpr Timing running_on(Timing timing, float whole) {
    timing.tail = std::max(whole - timing.end, 0.0F);
    return timing;
}

constexpr Timing with_payment(float contact, float end) {
    return running_on({contact, end}, sum_seconds);
}

/// A visitor with the timing of each kind of event.
struct EventTimings {
    const GameInfo& game;
    float throw_seconds;

    const Tempo& tempo(Seat seat) const { return game.is_local(seat) ? tempo_of_people : tempo_of_others; }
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
                game.is_local(e.seat)};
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
        return beat(0, game.is_local(e.offer.to) ? 0.1F : 0.6F);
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

Timing timing_for(const GameInfo& game, const Event& event, float throw_seconds) {
    return is_haggling_of_bots(game, event) ? Timing{} : std::visit(EventTimings{game, throw_seconds}, event);
}

Cue cue_for(const GameInfo& game, const Event& event, const TableView& after) {
    return std::visit(
        Overloaded{[&](const event::TurnStarted& e) { return Cue{"turn", after.players[e.seat].square}; },
                   [](const event::Rolled&) { return Cue{}; },
                   [](const event::Moved&) { return Cue{}; },
                   [](const event::NoBonusMove&) { return Cue{"pass"}; },
                   [](const event::FirstLapDone&) { return Cue{"award", start_square}; },
                   [](const event::TooSoonToBuy& e) { return Cue{"pass", e.square}; },
                   [](const event::TimeCalled&) { return Cue{"auction"}; },
                   [](const event::CardDrawn&) { return Cue{"card"}; },
                   [](const event::Reshuffled&) { return Cue{"shuffle"}; },
                   [](const event::RentDue& e) { return Cue{"rent", e.square}; },
                   [](const event::RentWaived& e) { return Cue{"pass", e.square}; },
                   [](const event::Paid& e) {
                       if (e.payment.cause == Cause::salary) return Cue{"salary", start_square};
                       return Cue{e.payment.payee == Seat::none ? "cash_out" : "cash_in"};
                   },
                   [](const event::DebtOpened&) { return Cue{"debt"}; },
                   [](const event::Bought& e) { return Cue{e.at_auction ? "gavel" : "deed", e.square}; },
                   [](const event::Declined& e) { return Cue{"pass", e.square}; },
                   [](const event::Jailed&) { return Cue{"jail", jail_square}; },
                   [](const event::StayedInJail&) { return Cue{"no_deal", jail_square}; },
                   [](const event::Released&) { return Cue{"release", jail_square}; },
                   [&](const event::Built& e) {
                       return Cue{
                           after.level(e.square) == game.rules.options.hotel_level() ? "hotel" : "house",
                           e.square};
                   },
                   [](const event::Sold& e) { return Cue{"demolish", e.square}; },
                   [](const event::Mortgaged& e) { return Cue{"mortgage", e.square}; },
                   [](const event::Unmortgaged& e) { return Cue{"unmortgage", e.square}; },
                   [](const event::AuctionOpened&) { return Cue{"auction"}; },
                   [](const event::BidPlaced&) { return Cue{"bid"}; },
                   [](const event::Passed&) { return Cue{"pass"}; },
                   [](const event::Unsold&) { return Cue{"gavel"}; },
                   [](const event::Offered&) { return Cue{"offer"}; },
                   [](const event::Traded&) { return Cue{"deal"}; },
                   [](const event::Rejected&) { return Cue{"no_deal"}; },
                   [](const event::GroupCompleted& e) { return Cue{"full_set", e.square}; },
                   [](const event::WentBankrupt&) { return Cue{"bankrupt"}; },
                   [](const event::GameOver&) { return Cue{"win"}; }},
        event);
}

std::optional<Transfer> transfer_in(const Event& event) {
    constexpr Seat bank = Seat::none;
    const Transfer transfer = std::visit(
        Overloaded{
            [](const event::Paid& e) { return Transfer{e.payment.payer, e.payment.payee, e.payment.amount}; },
            [&](const event::Bought& e) { return Transfer{e.seat, bank, e.price}; },
            [&](const event::Built& e) { return Transfer{e.seat, bank, e.cost}; },
            [&](const event::Unmortgaged& e) { return Transfer{e.seat, bank, e.cost}; },
            [&](const event::Sold& e) { return Transfer{bank, e.seat, e.refund}; },
            [&](const event::Mortgaged& e) { return Transfer{bank, e.seat, e.amount}; },
            [](const event::Traded& e) {
                const auto& [from, to, give, get] = e.offer;
                return give.cash > 0 ? Transfer{from, to, give.cash} : Transfer{to, from, get.cash};
            },
            [&](const auto&) { return Transfer{bank, bank, 0}; }},
        event);
    return transfer.amount > 0 ? std::optional(transfer) : std::nullopt;
}

float payment_progress(const Moment* moment) {
    return moment != nullptr && transfer_in(moment->event) ? scene::share_of(moment->time, 0, money_seconds)
                                                           : 1;
}

}  // namespace parlor::monopoly
