#include "monopoly/table/timing.hpp"

#include "core/overloaded.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {
namespace {

using scene::beat;
using scene::Timing;

constexpr float hop_seconds = 0.15F;
constexpr float longest_move_seconds = 1.4F;
constexpr float money_seconds = 0.5F;
constexpr float reading_seconds = 1.5F;

/// The timing of an event whose bills go on flying after it has taken effect.
constexpr Timing with_payment(float contact) {
    return {contact, money_seconds};
}

}  // namespace

Timing timing_for(const GameInfo& game, const Event& event, float throw_seconds) {
    // People need no time to read what they have just done themselves.
    const auto unless_local = [&](Seat seat, float seconds) { return game.is_local(seat) ? 0.0F : seconds; };
    return std::visit(
        Overloaded{[](const event::TurnStarted&) { return beat(0, 0); },
                   [&](const event::Rolled&) { return beat(throw_seconds, 0.35F); },
                   [](const event::Moved& e) {
                       return beat(std::min(hop_seconds * static_cast<float>(std::abs(e.steps)),
                                            longest_move_seconds),
                                   0.1F);
                   },
                   [&](const event::CardDrawn& e) {
                       const float end =
                           card_flight_seconds + unless_local(e.seat, reading_seconds) + card_return_seconds;
                       return Timing{card_flight_seconds, end, game.is_local(e.seat)};
                   },
                   [](const event::RentDue&) { return beat(0, 0.1F); },
                   [](const event::Paid&) { return beat(money_seconds, 0); },
                   [](const event::Bought&) { return beat(money_seconds, 0.1F); },
                   [&](const event::Declined& e) { return beat(0, unless_local(e.seat, 0.4F)); },
                   [](const event::Jailed&) { return beat(0.9F, 0.5F); },
                   [](const event::Released&) { return beat(0.4F, 0); },
                   [](const event::Built&) { return with_payment(0.7F * building_seconds); },
                   [](const event::Sold&) { return with_payment(building_seconds); },
                   [](const event::Mortgaged&) { return with_payment(0.3F); },
                   [](const event::Unmortgaged&) { return with_payment(0.3F); },
                   [](const event::BidPlaced&) { return beat(0, 0.3F); },
                   [](const event::Passed&) { return beat(0, 0.2F); },
                   [&](const event::Offered& e) {
                       return beat(0, game.is_local(e.offer.to)     ? 0.1F
                                      : game.is_local(e.offer.from) ? 0.6F
                                                                    : reading_seconds);
                   },
                   [](const event::Traded&) { return beat(0.7F, 0.3F); },
                   [](const event::GroupCompleted&) { return beat(0, 1.5F); },
                   [](const event::WentBankrupt&) { return beat(0.9F, 1.1F); },
                   [](const event::GameOver&) { return beat(0, 2.6F); },
                   [](const auto&) { return beat(0, 0.5F); }},
        event);
}

Cue cue_for(const GameInfo& game, const Event& event, const TableView& after) {
    return std::visit(
        Overloaded{[&](const event::TurnStarted& e) { return Cue{"turn", after.players[e.seat].square}; },
                   [](const event::Rolled&) { return Cue{}; },
                   [](const event::Moved&) { return Cue{}; },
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
