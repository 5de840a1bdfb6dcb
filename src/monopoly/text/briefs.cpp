#include "monopoly/text/briefs.hpp"

#include <variant>

#include "parlor/monopoly/speed_die.hpp"

namespace parlor::monopoly {
namespace {

/// A visitor with a brief for each kind of event. A seat's symbol stands before the words, as their subject.
struct EventBriefs {
    using enum LogLine::Topic;

    const GameInfo& game;
    const TableView& after;

    Argument named(Square square) const { return {"deed", game.square_name(square)}; }
    Argument group(Square square) const { return {"group", game.group_name(square)}; }
    static Argument amount(Money sum) { return {"amount", dollars(sum)}; }
    Message paid_to(Seat payee, Money sum) const {
        return msg("{amount} to {player}", {amount(sum), {"player", game.name(payee)}});
    }

    EventBrief operator()(const event::Rolled& e) const {
        if (is_triples(e.roll)) return {dice, msg("Triples")};
        if (e.roll.doubles()) return {dice, msg("Doubles")};
        if (speed_of(e.roll) == Speed::bus) return {dice, msg("Rolls the bus")};
        return {dice, msg("Rolls {total}", {{"total", pips_of(e.roll)}})};
    }
    EventBrief operator()(const event::Moved& e) const {
        return {move, e.by == event::Moved::By::bonus ? msg("Bonus move") : Message{}};
    }
    EventBrief operator()(const event::NoBonusMove& /*event*/) const { return {move}; }
    EventBrief operator()(const event::FirstLapDone& /*event*/) const { return {move}; }
    EventBrief operator()(const event::TooSoonToBuy& /*event*/) const {
        return {deed, msg("Cannot buy yet")};
    }
    EventBrief operator()(const event::TimeCalled& /*event*/) const { return {award, msg("Last round")}; }
    EventBrief operator()(const event::CardDrawn& e) const {
        return {card, msg("Draws from {deck}", {{"deck", game.deck_name(e.drawn.deck)}})};
    }
    EventBrief operator()(const event::Reshuffled& /*event*/) const { return {card}; }
    EventBrief operator()(const event::RentDue& e) const {
        const bool paid = after.players[e.seat].cash >= e.rent.amount();
        return {money, paid ? paid_to(after.owner(e.square), e.rent.amount()) : Message{}};
    }
    EventBrief operator()(const event::RentWaived& /*event*/) const { return {money}; }
    EventBrief operator()(const event::Paid& e) const {
        const Argument sum = amount(e.payment.amount);
        if (e.payment.cause == Cause::salary) return {money, msg("{amount} in wages", {sum})};
        if (e.payment.payer == Seat::none) return {money, msg("Collects {amount}", {sum})};
        if (e.payment.payee == Seat::none) return {money, msg("Pays {amount}", {sum})};
        return {money, paid_to(e.payment.payee, e.payment.amount)};
    }
    EventBrief operator()(const event::DebtOpened& e) const {
        return {setback, msg("Owes {amount}", {amount(e.payment.amount)})};
    }
    EventBrief operator()(const event::Bought& e) const {
        if (e.at_auction) return {auction, msg("Wins {deed}", {named(e.square)})};
        return {deed, msg("Buys {deed}", {named(e.square)})};
    }
    EventBrief operator()(const event::Declined& /*event*/) const { return {deed}; }
    EventBrief operator()(const event::Jailed& /*event*/) const { return {setback, msg("Goes to jail")}; }
    EventBrief operator()(const event::StayedInJail& /*event*/) const { return {setback}; }
    EventBrief operator()(const event::Released& /*event*/) const { return {move, msg("Leaves jail")}; }
    EventBrief operator()(const event::Built& e) const {
        return {building, msg("Builds on {group}", {group(e.square)})};
    }
    EventBrief operator()(const event::Sold& e) const {
        return {building, msg("Sells for {amount}", {amount(e.refund)})};
    }
    EventBrief operator()(const event::Mortgaged& e) const {
        return {deed, msg("Mortgages {deed}", {named(e.square)})};
    }
    EventBrief operator()(const event::Unmortgaged& e) const {
        // Translators: The mortgage on the deed is lifted.
        return {deed, msg("Redeems {deed}", {named(e.square)})};
    }
    EventBrief operator()(const event::AuctionOpened& /*event*/) const { return {auction}; }
    EventBrief operator()(const event::BidPlaced& /*event*/) const { return {auction}; }
    EventBrief operator()(const event::Passed& /*event*/) const { return {auction}; }
    EventBrief operator()(const event::Unsold& /*event*/) const { return {auction, msg("Nobody bids")}; }
    EventBrief operator()(const event::Offered& /*event*/) const { return {trade}; }
    EventBrief operator()(const event::Rejected& e) const {
        // A bot says so itself, on the action card.
        return {trade, game.seating[e.offer.to].controller.is_bot() ? Message{} : msg("Declines the offer")};
    }
    EventBrief operator()(const event::Traded& e) const {
        if (game.between_bots(e.offer)) return {trade};
        return {trade, msg("Trades with {player}", {{"player", game.name(e.offer.from)}})};
    }
    EventBrief operator()(const event::GroupCompleted& /*event*/) const { return {award}; }
    EventBrief operator()(const event::WentBankrupt& /*event*/) const { return {setback}; }
    EventBrief operator()(const event::GameOver& /*event*/) const { return {award}; }
    EventBrief operator()(const event::TurnStarted& /*event*/) const { return {}; }
};

}  // namespace

EventBrief brief_of(const GameInfo& game, const Event& event, const TableView& after) {
    return std::visit(EventBriefs{game, after}, event);
}

}  // namespace parlor::monopoly
