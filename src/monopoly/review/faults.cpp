#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/review/contrasts.hpp"
#include "monopoly/review/move_facts.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

/// Says how little cash is left once this much is spent, if a rent could take it all.
Message thin_cash(const GameInfo& game, const View& view, Money spent) {
    const Money left = view.state.players[view.seat].cash - spent;
    const Money worst = worst_rent(game.rules, view.state, view.seat);
    if (spent <= 0 || left >= worst) return {};
    return msg("That left {cash} in hand, with rents of up to {rent} on the board.",
               {{"cash", dollars(left)}, {"rent", dollars(worst)}});
}

Message groups_in_deal(const GameInfo& game, const View& view, const Offer& deal) {
    const Square theirs = group_won_by(game.rules, view.state, deal.turned_round());
    const Square own = group_won_by(game.rules, view.state, deal);
    const Argument rival{"rival", game.name(deal.to)};
    if (theirs != no_square) {
        const Argument group{"group", game.group_name(theirs)};
        if (own == no_square)
            return msg("That lets {rival} build on the whole {group} group, for no group in return.",
                       {rival, group});
        return msg(
            "That lets {rival} build on the {group} group with {cash} in hand, against {less} for the {own} "
            "group.",
            {rival,
             group,
             {"cash", dollars(view.state.players[deal.to].cash + deal.give.cash - deal.get.cash)},
             {"less", dollars(view.state.players[view.seat].cash + deal.get.cash - deal.give.cash)},
             {"own", game.group_name(own)}});
    }
    for (const Square street : deal.give.deeds & game.rules.board.streets) {
        if (view.state.players[view.seat].deeds.includes(game.rules.board.group_of(street)))
            return msg("That breaks up the {group} group.", {{"group", game.group_name(street)}});
    }
    return {};
}

Message fault_of_deal(const GameInfo& game, const View& view, const Offer& deal, const Action& better) {
    if (const std::optional<Offer> other = deal_of(view, better);
        other && other->give.deeds == deal.give.deeds && other->get.deeds == deal.get.deeds) {
        const Money saved = (deal.give.cash - deal.get.cash) - (other->give.cash - other->get.cash);
        if (saved > 0)
            return msg("The same trade might have been had on terms {amount} better.",
                       {{"amount", dollars(saved)}});
        return msg("That asked too much, and risked a trade that was worth having.");
    }
    const Money given = value_of(game.rules, view.state, deal.give);
    const Money got = value_of(game.rules, view.state, deal.get);
    const Message price =
        msg("At face value, it gives {given} for {got}.", {{"given", dollars(given)}, {"got", dollars(got)}});
    Message faults = sentences({groups_in_deal(game, view, deal), given > got ? price : Message{}});
    if (!faults.empty()) return faults;
    if (Message thin = thin_cash(game, view, deal.give.cash - deal.get.cash); !thin.empty()) return thin;
    for (const Square deed : deal.give.deeds) {
        if (!view.state.players[deal.to].deeds.meets(game.rules.board.group_of(deed))) continue;
        return msg("That gives up {deed}, which {rival} needs for the {group} group.",
                   {{"deed", game.square_name(deed)},
                    {"rival", game.name(deal.to)},
                    {"group", game.group_name(deed)}});
    }
    return {};
}

Message fault_of_bid(const GameInfo& game, const View& view, const Action& played, const Action& better) {
    if (better.verb == Verb::bid && better.amount > played.amount) return {};
    const Square deed = deed_on_sale(view.state);
    const Money price = game.rules.board[deed].price;
    const Money standing = view.state.waiting_for<task::Auction>()->high_bid;
    const Argument bid{"bid", dollars(played.amount)};
    Message excess;
    if (played.amount > price) {
        excess = msg("That bid {bid} for a deed that lists at {price}.", {bid, {"price", dollars(price)}});
    } else if (better.verb == Verb::bid) {
        excess = msg("That jumped to {bid} from {standing}.", {bid, {"standing", dollars(standing)}});
    }
    return sentences({excess, thin_cash(game, view, played.amount)});
}

Message fault_of_pass(const GameInfo& game, const View& view) {
    const task::Auction& auction = *view.state.waiting_for<task::Auction>();
    const Argument price{"price", dollars(game.rules.board[auction.square].price)};
    if (auction.bidder == Seat::none) return msg("Nobody had bid for a deed that lists at {price}.", {price});
    return msg("The bidding stood at {bid}, for a deed that lists at {price}.",
               {{"bid", dollars(auction.high_bid)}, price});
}

Message fault_of_sale(const GameInfo& game, const View& view, const Action& played) {
    const State after = bots::after_action(game.rules, view.state, played);
    return msg("That sold buildings at half their cost, and cut the rent of {deed} from {from} to {to}.",
               {{"deed", game.square_name(played.square)},
                {"from", dollars(usual_rent(game.rules, view.state, played.square))},
                {"to", dollars(usual_rent(game.rules, after, played.square))}});
}

Message fault_of_mortgage(const GameInfo& game, const View& view, const Action& played) {
    const Square deed = played.square;
    const Board& board = game.rules.board;
    if (board.streets.contains(deed) && view.state.players[view.seat].deeds.includes(board.group_of(deed))) {
        return msg("Nothing can be built on the {group} group while {deed} is mortgaged.",
                   {{"group", game.group_name(deed)}, {"deed", game.square_name(deed)}});
    }
    return msg("That gave up a rent of {rent}, and it costs {fee} in interest to get it back.",
               {{"rent", dollars(usual_rent(game.rules, view.state, deed))},
                {"fee", dollars(board[deed].mortgage_fee())}});
}

Message fault_of_building(const GameInfo& game, const View& view, const Action& played,
                          const Action& better) {
    if (better.verb != Verb::build) return thin_cash(game, view, game.rules.board[played.square].house_price);
    const State after = bots::after_action(game.rules, view.state, played);
    const Money rise =
        usual_rent(game.rules, after, played.square) - usual_rent(game.rules, view.state, played.square);
    return msg("That paid {cost} to raise a rent by {rise}.",
               {{"cost", dollars(game.rules.board[played.square].house_price)}, {"rise", dollars(rise)}});
}

Message fault_of_move(const GameInfo& game, const View& view, const Action& played) {
    const Square square = (view.state.players[view.seat].square + played.steps) % square_count;
    const Money rent = rent_due(game.rules, view.state, view.seat, square, pips_of(view.state.dice));
    if (rent == 0) return {};
    return msg("That landed on {deed}, with a rent of {rent}.",
               {{"deed", game.square_name(square)}, {"rent", dollars(rent)}});
}

}  // namespace

Message fault_of(const GameInfo& game, const View& view, const Action& played, const Action& better) {
    if (const std::optional<Offer> deal = deal_of(view, played))
        return fault_of_deal(game, view, *deal, better);
    const State& state = view.state;
    switch (played.verb) {
        case Verb::bid: return fault_of_bid(game, view, played, better);
        case Verb::pass: return fault_of_pass(game, view);
        case Verb::buy: return thin_cash(game, view, game.rules.board[deed_on_sale(state)].price);
        case Verb::sell_building:
        case Verb::sell_all: return fault_of_sale(game, view, played);
        case Verb::mortgage: return fault_of_mortgage(game, view, played);
        case Verb::unmortgage: return thin_cash(game, view, lift_cost(game.rules, state, played.square));
        case Verb::build: return fault_of_building(game, view, played, better);
        case Verb::move: return fault_of_move(game, view, played);
        case Verb::pay_fine:
        case Verb::use_jail_card:
            if (better.verb != Verb::roll) return {};
            return msg("Jail was a safe place, with rents of up to {rent} on the board.",
                       {{"rent", dollars(worst_rent(game.rules, state, view.seat))}});
        case Verb::roll:
        case Verb::end_turn:
        case Verb::done:
            if (better.verb != Verb::build && better.verb != Verb::unmortgage) return {};
            return msg("That left {cash} lying idle.", {{"cash", dollars(state.players[view.seat].cash)}});
        case Verb::resign:
        case Verb::declare_bankruptcy: return msg("That gave up a game that could still be won.");
        default: return {};
    }
}

}  // namespace parlor::monopoly
