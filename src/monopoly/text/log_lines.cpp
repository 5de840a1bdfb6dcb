#include "monopoly/text/log_lines.hpp"

#include <variant>

#include "monopoly/feed/timing.hpp"
#include "monopoly/rules/limits.hpp"
#include "monopoly/text/briefs.hpp"
#include "monopoly/text/items.hpp"
#include "monopoly/text/turn_lines.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

/// How many of the railroads or of the utilities the owner of `deed` has.
Message share_of_group(const GameInfo& game, const TableView& state, Square deed, int owned) {
    const Message owner = game.name(state.owner(deed));
    const Message group = game.group_name(deed);
    const int total = game.rules.board.group_of(deed).size();
    // Translators: {group} is a plural, such as "Ferries" or "Mills".
    if (owned == 1) return msg("{owner} owns just one of the {group}.", {{"owner", owner}, {"group", group}});
    if (owned < total) {
        return msg("{owner} owns {owned} of the {total} {group}.",
                   {{"owner", owner}, {"owned", owned}, {"total", total}, {"group", group}});
    }
    if (total == 2) return msg("{owner} owns both {group}.", {{"owner", owner}, {"group", group}});
    return msg("{owner} owns all the {group}.", {{"owner", owner}, {"group", group}});
}

/// Why the rent is what it is. The rent of a bare street needs no reason.
Message rent_explanation(const GameInfo& game, const TableView& state, Square deed, const Rent& rent) {
    switch (rent.basis) {
        case Rent::Basis::bare: break;
        case Rent::Basis::full_group:
            return msg("That is twice the usual {rent}, because {owner} owns the whole {group} group.",
                       {{"rent", dollars(rent.base)},
                        {"owner", game.name(state.owner(deed))},
                        {"group", game.group_name(deed)}});
        case Rent::Basis::houses:
            return msg_n("The street has a house.", "The street has {count} houses.", rent.count);
        case Rent::Basis::hotel: return msg("The street has a hotel.");
        case Rent::Basis::railroads:
            return sentences({share_of_group(game, state, deed, rent.count),
                              rent.by_card ? msg("The card doubles the rent.") : Message{}});
        case Rent::Basis::utilities:
            if (rent.by_card) {
                return msg_n("The card sets it at {count} time the roll of {roll}.",
                             "The card sets it at {count} times the roll of {roll}.", rent.multiplier,
                             {{"roll", rent.base}});
            }
            return sentences({share_of_group(game, state, deed, rent.count),
                              msg_n("That makes it {count} time the roll of {roll}.",
                                    "That makes it {count} times the roll of {roll}.", rent.multiplier,
                                    {{"roll", rent.base}})});
    }
    return {};
}

Message income_from_bank(const GameInfo& game, const TableView& after, const Payment& payment) {
    const Argument player{"player", game.name(payment.payee)};
    const Argument amount{"amount", dollars(payment.amount)};
    if (payment.cause == Cause::pot) return msg("{player} wins the pot of {amount}.", {player, amount});
    if (payment.cause != Cause::salary)
        return msg("{player} collects {amount} from the Bank.", {player, amount});
    const Argument start{"start", game.square_name(start_square)};
    return after.players[payment.payee].square == start_square
               ? msg("{player} collects {amount} in wages for landing on {start}.", {player, amount, start})
               : msg("{player} collects {amount} in wages for passing {start}.", {player, amount, start});
}

Message payment_to_player(const GameInfo& game, const Payment& payment) {
    const Argument player{"player", game.name(payment.payer)};
    const Argument rival{"rival", game.name(payment.payee)};
    const Argument amount{"amount", dollars(payment.amount)};
    if (payment.cause == Cause::rent) {
        return msg("{player} pays {rival} {amount} in rent for {deed}.",
                   {player, rival, amount, {"deed", game.square_name(payment.square)}});
    }
    if (payment.cause == Cause::estate)
        return msg("{player} hands their last {amount} to {rival}.", {player, amount, rival});
    return msg("{player} pays {rival} {amount}.", {player, rival, amount});
}

Message payment_to_bank(const GameInfo& game, const Payment& payment) {
    const Argument player{"player", game.name(payment.payer)};
    const Argument amount{"amount", dollars(payment.amount)};
    const bool to_pot = feeds_pot(game.rules.options, payment.cause);
    switch (payment.cause) {
        case Cause::tax: {
            const Argument tax{"tax", game.square_name(payment.square)};
            return to_pot ? msg("{player} pays {amount} into the pot for {tax}.", {player, amount, tax})
                          : msg("{player} pays the Bank {amount} for {tax}.", {player, amount, tax});
        }
        case Cause::jail_fine:
            return to_pot ? msg("{player} pays the {amount} jail fine into the pot.", {player, amount})
                          : msg("{player} pays the {amount} jail fine.", {player, amount});
        case Cause::mortgage_fee:
            return msg("{player} pays the Bank {amount}, the 10% fee for taking over a mortgage.",
                       {player, amount});
        case Cause::estate: return msg("{player} hands their last {amount} to the Bank.", {player, amount});
        default:
            return to_pot ? msg("{player} pays {amount} into the pot.", {player, amount})
                          : msg("{player} pays the Bank {amount}.", {player, amount});
    }
}

Message unpaid_debt(const GameInfo& game, const Payment& debt) {
    const Argument player{"player", game.name(debt.payer)};
    const Argument amount{"amount", dollars(debt.amount)};
    switch (debt.cause) {
        case Cause::rent:
            return msg("{player} does not have the {amount} rent for {deed}.",
                       {player, amount, {"deed", game.square_name(debt.square)}});
        case Cause::tax:
            return msg("{player} does not have the {amount} for {tax}.",
                       {player, amount, {"tax", game.square_name(debt.square)}});
        case Cause::jail_fine:
            return msg("{player} does not have the {amount} for the jail fine.", {player, amount});
        case Cause::mortgage_fee:
            return msg("{player} does not have the {amount} fee for taking over a mortgage.",
                       {player, amount});
        default: return msg("{player} does not have the {amount} that the card asks for.", {player, amount});
    }
}

/// A visitor with a line for each kind of event.
struct EventLines {
    const GameInfo& game;
    const TableView& after;

    Argument player(Seat seat) const { return {"player", game.name(seat)}; }
    Argument deed(Square square) const { return {"deed", game.square_name(square)}; }
    Argument group(Square square) const { return {"group", game.group_name(square)}; }
    Argument given(const Offer& offer) const { return {"given", list_bundle(game, after, offer.give)}; }
    Argument asked(const Offer& offer) const { return {"asked", list_bundle(game, after, offer.get)}; }
    static Argument amount(Money sum) { return {"amount", dollars(sum)}; }

    LogLine operator()(const event::TurnStarted& /*event*/) const { return {}; }
    LogLine operator()(const event::Rolled& e) const { return {e.seat, roll_line(game, e)}; }
    LogLine operator()(const event::Moved& e) const { return {e.seat, move_line(game, e, after)}; }
    LogLine operator()(const event::NoBonusMove& e) const {
        return {e.seat, msg("{player} stays put, because no other deed is for sale or would cost rent.",
                            {player(e.seat)})};
    }
    LogLine operator()(const event::FirstLapDone& e) const { return {e.seat, first_lap_line(game, e.seat)}; }
    LogLine operator()(const event::TooSoonToBuy& e) const {
        return {e.seat,
                msg("{player} may not buy {deed} on the first lap.", {player(e.seat), deed(e.square)})};
    }
    LogLine operator()(const event::CardDrawn& e) const {
        const Message draw =
            msg("{player} draws from the {deck} deck: “{card}”",
                {player(e.seat),
                 {"deck", game.deck_name(e.drawn.deck)},
                 {"card", from_data(game.edition.theme.deck(e.drawn.deck).texts.at(e.drawn.card))}});
        if (game.rules.board.cards(e.drawn.deck)[e.drawn.card].effect != Card::Effect::repairs)
            return {e.seat, draw};
        const Message owned = list_buildings_between(game, TableView{}, after, after.players[e.seat].deeds);
        return {e.seat, sentences({draw, owned.empty() ? msg("{player} has no buildings.", {player(e.seat)})
                                                       : msg("{player} has {buildings}.",
                                                             {player(e.seat), {"buildings", owned}})})};
    }
    LogLine operator()(const event::Reshuffled& e) const {
        return {Seat::none, msg("The {deck} deck is shuffled.", {{"deck", game.deck_name(e.deck)}})};
    }
    LogLine operator()(const event::RentDue& e) const {
        const Arguments rent{
            player(e.seat), {"owner", game.name(after.owner(e.square))}, amount(e.rent.amount())};
        return {e.seat, sentences({after.players[e.seat].cash >= e.rent.amount()
                                       ? msg("{player} pays {owner} {amount} in rent.", rent)
                                       : msg("{player} owes {owner} {amount} in rent.", rent),
                                   rent_explanation(game, after, e.square, e.rent)})};
    }
    LogLine operator()(const event::RentWaived& e) const {
        return {e.seat, after.mortgaged.contains(e.square)
                            ? msg("{player} pays no rent, because the deed is mortgaged.", {player(e.seat)})
                            : msg("{player} pays no rent, because the owner is in jail.", {player(e.seat)})};
    }
    LogLine operator()(const event::Paid& e) const {
        const Payment& payment = e.payment;
        if (payment.payer == Seat::none) {
            const LogLine line{payment.payee, income_from_bank(game, after, payment)};
            return payment.cause == Cause::pot ? notable(line) : line;
        }
        return {payment.payer, payment.payee == Seat::none ? payment_to_bank(game, payment)
                                                           : payment_to_player(game, payment)};
    }
    LogLine operator()(const event::DebtOpened& e) const {
        const Money cash = after.players[e.payment.payer].cash;
        const Message shortfall = cash == 0
                                      ? msg("They have no cash at all.")
                                      : msg("They are {amount} short.", {amount(e.payment.amount - cash)});
        return notable({e.payment.payer, sentences({unpaid_debt(game, e.payment), shortfall})});
    }
    LogLine operator()(const event::Bought& e) const {
        const Arguments sale{player(e.seat), deed(e.square), amount(e.price)};
        return {e.seat, e.at_auction ? msg("{player} wins {deed} for {amount}.", sale)
                                     : msg("{player} buys {deed} for {amount}.", sale)};
    }
    LogLine operator()(const event::Declined& e) const {
        return {e.seat, msg("{player} does not buy {deed}.", {player(e.seat), deed(e.square)})};
    }
    LogLine operator()(const event::Jailed& e) const {
        return notable({e.seat, e.for_doubles
                                    ? msg("{player} goes to jail for rolling doubles three times in a row.",
                                          {player(e.seat)})
                                    : msg("{player} goes to jail.", {player(e.seat)})});
    }
    LogLine operator()(const event::StayedInJail& e) const {
        const int tries_left = rolls_in_jail - after.players[e.seat].jail_turns;
        if (tries_left == 0) {
            return {e.seat, msg("{player} misses doubles for the third time, and must pay the fine.",
                                {player(e.seat)})};
        }
        return {e.seat,
                msg_n("{player} stays in jail, with one try left.",
                      "{player} stays in jail, with {count} tries left.", tries_left, {player(e.seat)})};
    }
    LogLine operator()(const event::Released& e) const {
        if (e.by == event::Released::By::doubles)
            return {e.seat,
                    msg("{player} leaves jail on doubles, but gets no extra roll.", {player(e.seat)})};
        if (e.by == event::Released::By::card)
            return {e.seat, msg("{player} uses a card to leave jail.", {player(e.seat)})};
        return {e.seat, msg("{player} leaves jail.", {player(e.seat)})};
    }
    LogLine operator()(const event::Built& e) const {
        const Arguments work{player(e.seat), deed(e.square), amount(e.cost)};
        return {e.seat, after.level(e.square) == game.rules.options.hotel_level()
                            ? msg("{player} builds a hotel on {deed} for {amount}.", work)
                            : msg("{player} builds a house on {deed} for {amount}.", work)};
    }
    LogLine operator()(const event::Sold& e) const {
        if (e.levels > 1) {
            return {e.seat, msg("{player} sells every building in the {group} group for {amount}, half of "
                                "what they cost.",
                                {player(e.seat), group(e.square), amount(e.refund)})};
        }
        const Arguments sale{player(e.seat), deed(e.square), amount(e.refund)};
        return {e.seat,
                after.level(e.square) == game.rules.options.houses_per_hotel
                    ? msg("{player} sells a hotel on {deed} for {amount}, half of what it cost.", sale)
                    : msg("{player} sells a house on {deed} for {amount}, half of what it cost.", sale)};
    }
    LogLine operator()(const event::Mortgaged& e) const {
        return {e.seat, msg("{player} mortgages {deed} for {amount}, half its price.",
                            {player(e.seat), deed(e.square), amount(e.amount)})};
    }
    LogLine operator()(const event::Unmortgaged& e) const {
        const Money loan = game.rules.board[e.square].mortgage_value();
        if (e.cost == loan) {
            return {e.seat,
                    msg("{player} lifts the mortgage on {deed} for {amount}, having already paid the fee.",
                        {player(e.seat), deed(e.square), amount(e.cost)})};
        }
        return {e.seat, msg("{player} lifts the mortgage on {deed} for {amount}: the {loan} loan plus 10%.",
                            {player(e.seat), deed(e.square), amount(e.cost), {"loan", dollars(loan)}})};
    }
    LogLine operator()(const event::AuctionOpened& e) const {
        return {Seat::none, msg("{deed} goes to auction.", {deed(e.square)})};
    }
    LogLine operator()(const event::BidPlaced& e) const {
        return {e.seat, msg("{player} bids {amount}.", {player(e.seat), amount(e.amount)})};
    }
    LogLine operator()(const event::Passed& e) const {
        return {e.seat, msg_in("auction", "{player} passes.", {player(e.seat)})};
    }
    LogLine operator()(const event::Unsold& e) const {
        return {Seat::none, msg("Nobody bids, so the Bank keeps {deed}.", {deed(e.square)})};
    }
    LogLine operator()(const event::Offered& e) const {
        const Arguments terms{
            player(e.offer.from), {"rival", game.name(e.offer.to)}, given(e.offer), asked(e.offer)};
        return {e.offer.from,
                e.counter
                    ? msg("{player} counters, offering {given} to {rival} in return for {asked}.", terms)
                    : msg("{player} offers {given} to {rival} in return for {asked}.", terms)};
    }
    LogLine operator()(const event::Traded& e) const {
        if (game.between_bots(e.offer)) {
            return notable({e.offer.to, msg("{player} gets {given} from {rival} in return for {asked}.",
                                            {player(e.offer.to),
                                             given(e.offer),
                                             {"rival", game.name(e.offer.from)},
                                             asked(e.offer)})});
        }
        return notable({e.offer.to, msg("{player} accepts, and gets {given} in return for {asked}.",
                                        {player(e.offer.to), given(e.offer), asked(e.offer)})});
    }
    LogLine operator()(const event::Rejected& e) const {
        return {e.offer.to, msg("{player} rejects the offer.", {player(e.offer.to)})};
    }
    LogLine operator()(const event::GroupCompleted& e) const {
        const Arguments owner{player(e.seat), group(e.square)};
        return notable(
            {e.seat,
             game.rules.board.group_of(e.square).meets(after.mortgaged)
                 ? msg("{player} now owns the whole {group} group, and can build once its mortgages are "
                       "lifted.",
                       owner)
                 : msg("{player} now owns the whole {group} group. Its rents double, and it can be built on.",
                       owner)});
    }
    LogLine operator()(const event::WentBankrupt& e) const {
        return notable(
            {e.seat, sentences({e.resigned ? msg("{player} resigns.", {player(e.seat)})
                                           : msg("{player} goes bankrupt.", {player(e.seat)}),
                                e.heir == Seat::none ? msg("Any deeds go back to the Bank.")
                                                     : msg("Any deeds go to {player}.", {player(e.heir)})})});
    }
    LogLine operator()(const event::TimeCalled& /*event*/) const {
        return notable(
            {Seat::none, msg("Time is up! This round is the last, and then the richest player wins.")});
    }
    LogLine operator()(const event::GameOver& e) const {
        return notable({e.winner, ending_line(game, e, after)});
    }
};

}  // namespace

LogLine log_line_for(const GameInfo& game, const Event& event, const TableView& after) {
    if (is_haggling_of_bots(game.seating, event)) return {};
    const auto [topic, words] = brief_of(game, event, after);
    LogLine line = about(topic, std::visit(EventLines{game, after}, event), words);
    if (const auto* rolled = std::get_if<event::Rolled>(&event)) line.roll = rolled->roll;
    return line;
}

}  // namespace parlor::monopoly
