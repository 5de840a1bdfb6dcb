#include "monopoly/table/timing.hpp"

#include "core/overloaded.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {
namespace {

using namespace event;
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
    return std::visit(Overloaded{[](const TurnStarted&) { return beat(0, 0); },
                                 [&](const Rolled&) { return beat(throw_seconds, 0.35F); },
                                 [](const Moved& e) {
                                     return beat(std::min(hop_seconds * static_cast<float>(std::abs(e.steps)),
                                                          longest_move_seconds),
                                                 0.1F);
                                 },
                                 [&](const CardDrawn& e) {
                                     const float end = card_flight_seconds +
                                                       unless_local(e.seat, reading_seconds) +
                                                       card_return_seconds;
                                     return Timing{card_flight_seconds, end, game.is_local(e.seat)};
                                 },
                                 [](const RentDue&) { return beat(0, 0.1F); },
                                 [](const Paid&) { return beat(money_seconds, 0); },
                                 [](const Bought&) { return beat(money_seconds, 0.1F); },
                                 [&](const Declined& e) { return beat(0, unless_local(e.seat, 0.4F)); },
                                 [](const Jailed&) { return beat(0.9F, 0.5F); },
                                 [](const Released&) { return beat(0.4F, 0); },
                                 [](const Built&) { return with_payment(0.7F * building_seconds); },
                                 [](const Sold&) { return with_payment(building_seconds); },
                                 [](const Mortgaged&) { return with_payment(0.3F); },
                                 [](const Unmortgaged&) { return with_payment(0.3F); },
                                 [](const BidPlaced&) { return beat(0, 0.3F); },
                                 [](const Passed&) { return beat(0, 0.2F); },
                                 [&](const Offered& e) {
                                     return beat(0, game.is_local(e.offer.to)     ? 0.1F
                                                    : game.is_local(e.offer.from) ? 0.6F
                                                                                  : reading_seconds);
                                 },
                                 [](const Traded&) { return beat(0.7F, 0.3F); },
                                 [](const GroupCompleted&) { return beat(0, 1.5F); },
                                 [](const WentBankrupt&) { return beat(0.9F, 1.1F); },
                                 [](const GameOver&) { return beat(0, 2.6F); },
                                 [](const auto&) { return beat(0, 0.5F); }},
                      event);
}

Cue cue_for(const GameInfo& game, const Event& event, const TableView& after) {
    return std::visit(
        Overloaded{[&](const TurnStarted& e) { return Cue{"turn", after.players[e.seat].square}; },
                   [](const Rolled&) { return Cue{}; },
                   [](const Moved&) { return Cue{}; },
                   [](const CardDrawn&) { return Cue{"card"}; },
                   [](const Reshuffled&) { return Cue{"shuffle"}; },
                   [](const RentDue& e) { return Cue{"rent", e.square}; },
                   [](const RentWaived& e) { return Cue{"pass", e.square}; },
                   [](const Paid& e) {
                       if (e.payment.cause == Cause::salary) return Cue{"salary", start_square};
                       return Cue{e.payment.payee == Seat::none ? "cash_out" : "cash_in"};
                   },
                   [](const DebtOpened&) { return Cue{"debt"}; },
                   [](const Bought& e) { return Cue{e.at_auction ? "gavel" : "deed", e.square}; },
                   [](const Declined& e) { return Cue{"pass", e.square}; },
                   [](const Jailed&) { return Cue{"jail", jail_square}; },
                   [](const StayedInJail&) { return Cue{"no_deal", jail_square}; },
                   [](const Released&) { return Cue{"release", jail_square}; },
                   [&](const Built& e) {
                       return Cue{
                           after.level(e.square) == game.rules.options.hotel_level() ? "hotel" : "house",
                           e.square};
                   },
                   [](const Sold& e) { return Cue{"demolish", e.square}; },
                   [](const Mortgaged& e) { return Cue{"mortgage", e.square}; },
                   [](const Unmortgaged& e) { return Cue{"unmortgage", e.square}; },
                   [](const AuctionOpened&) { return Cue{"auction"}; },
                   [](const BidPlaced&) { return Cue{"bid"}; },
                   [](const Passed&) { return Cue{"pass"}; },
                   [](const Unsold&) { return Cue{"gavel"}; },
                   [](const Offered&) { return Cue{"offer"}; },
                   [](const Traded&) { return Cue{"deal"}; },
                   [](const Rejected&) { return Cue{"no_deal"}; },
                   [](const GroupCompleted& e) { return Cue{"full_set", e.square}; },
                   [](const WentBankrupt&) { return Cue{"bankrupt"}; },
                   [](const GameOver&) { return Cue{"win"}; }},
        event);
}

std::optional<Square> focus_of(const Moment& moment) {
    using Focus = std::optional<Square>;
    return std::visit(Overloaded{[&](const Moved& e) -> Focus { return moment.after.players[e.seat].square; },
                                 [](const Jailed&) -> Focus { return jail_square; },
                                 [](const Built& e) -> Focus { return e.square; },
                                 [](const GroupCompleted& e) -> Focus { return e.square; },
                                 [](const Rolled&) -> Focus { return no_square; },
                                 [](const GameOver&) -> Focus { return no_square; },
                                 [](const auto&) -> Focus { return std::nullopt; }},
                      moment.event);
}

std::optional<Transfer> transfer_in(const Event& event) {
    constexpr Seat bank = Seat::none;
    const Transfer transfer = std::visit(
        Overloaded{[](const Paid& e) { return Transfer{e.payment.payer, e.payment.payee, e.payment.amount}; },
                   [&](const Bought& e) { return Transfer{e.seat, bank, e.price}; },
                   [&](const Built& e) { return Transfer{e.seat, bank, e.cost}; },
                   [&](const Unmortgaged& e) { return Transfer{e.seat, bank, e.cost}; },
                   [&](const Sold& e) { return Transfer{bank, e.seat, e.refund}; },
                   [&](const Mortgaged& e) { return Transfer{bank, e.seat, e.amount}; },
                   [](const Traded& e) {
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
