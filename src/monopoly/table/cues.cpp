#include "monopoly/table/cues.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "parlor/monopoly/rules.hpp"
#include "scene/motion.hpp"

namespace parlor::monopoly {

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
