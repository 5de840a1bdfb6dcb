#include <algorithm>
#include <cstdint>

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

Message fault_of_deal(const GameInfo& game, const View& view, const Offer& deal) {
    const Money given = value_of(game.rules, view.state, deal.give);
    const Money got = value_of(game.rules, view.state, deal.get);
    const Message price = msg("At face value, that gives {given} for {got}.",
                              {{"given", dollars(given)}, {"got", dollars(got)}});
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
    const task::Auction& auction = *view.state.waiting_for<task::Auction>();
    const Money price = game.rules.board[auction.square].price;
    const Money standing = auction.high_bid;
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

Message fault_of_mortgage(const GameInfo& game, const View& view, const Action& played,
                          const Action& better) {
    const Square deed = played.square;
    const Board& board = game.rules.board;
    if (board.streets.contains(deed) && view.state.players[view.seat].deeds.includes(board.group_of(deed))) {
        return msg("Nothing can be built on the {group} group while {deed} is mortgaged.",
                   {{"group", game.group_name(deed)}, {"deed", game.square_name(deed)}});
    }
    const Money rent = usual_rent(game.rules, view.state, deed);
    if (better.verb == Verb::mortgage && rent <= usual_rent(game.rules, view.state, better.square)) return {};
    return msg("That gave up a rent of {rent}, and it costs {fee} in interest to get it back.",
               {{"rent", dollars(rent)}, {"fee", dollars(board[deed].mortgage_fee())}});
}

Message fault_of_building(const GameInfo& game, const View& view, const Action& played,
                          const Action& better) {
    const auto cost = [&](const Action& build) { return game.rules.board[build.square].house_price; };
    const auto rise = [&](const Action& build) {
        return usual_rent(game.rules, bots::after_action(game.rules, view.state, build), build.square) -
               usual_rent(game.rules, view.state, build.square);
    };
    if (better.verb != Verb::build) return thin_cash(game, view, cost(played));
    if (std::int64_t{rise(played)} * cost(better) >= std::int64_t{rise(better)} * cost(played)) return {};
    return msg("That paid {cost} to raise a rent by {rise}.",
               {{"cost", dollars(cost(played))}, {"rise", dollars(rise(played))}});
}

/// For a turn that should have built, or made ready to.
Message fault_of_waiting(const GameInfo& game, const View& view, const Action& better) {
    const bool raises = better.verb == Verb::mortgage;
    if (!raises && better.verb != Verb::build && better.verb != Verb::unmortgage) return {};
    const Player& player = view.state.players[view.seat];
    if (!raises &&
        player.cash > std::max(worst_rent(game.rules, view.state, view.seat), game.rules.options.salary))
        return msg("That left {cash} lying idle.", {{"cash", dollars(player.cash)}});
    for (const Square street : player.deeds & game.rules.board.streets) {
        const SquareSet group = game.rules.board.group_of(street);
        if (!player.deeds.includes(group) || group_is_built(game.rules, view.state, street)) continue;
        if (raises || group.contains(better.square))
            return msg("That left the whole {group} group without a house.",
                       {{"group", game.group_name(street)}});
    }
    return {};
}

Message fault_of_move(const GameInfo& game, const View& view, const Action& played) {
    const Square square = (view.state.players[view.seat].square + played.steps) % square_count;
    const Money rent = rent_due(game.rules, view.state, view.seat, square, pips_of(view.state.dice));
    if (rent == 0) return {};
    return msg("That landed on {deed}, with a rent of {rent}.",
               {{"deed", game.square_name(square)}, {"rent", dollars(rent)}});
}

}  // namespace

Message contrast_of_prices(const View& view, const Action& played, const Action& better) {
    const std::optional<Offer> made = deal_of(view, played);
    const std::optional<Offer> best = deal_of(view, better);
    if (!made || !best || made->give.deeds != best->give.deeds || made->get.deeds != best->get.deeds)
        return {};
    const Money saved = (made->give.cash - made->get.cash) - (best->give.cash - best->get.cash);
    if (saved == 0) return {};
    if (saved < 0)
        return msg("That held out for {amount} more, and risked a trade that was worth having.",
                   {{"amount", dollars(-saved)}});
    return msg("The same trade might have been had on terms {amount} better.", {{"amount", dollars(saved)}});
}

Message fault_of(const GameInfo& game, const View& view, const Action& played, const Action& better) {
    if (const std::optional<Offer> deal = deal_of(view, played)) return fault_of_deal(game, view, *deal);
    const State& state = view.state;
    switch (played.verb) {
        case Verb::bid: return fault_of_bid(game, view, played, better);
        case Verb::pass: return fault_of_pass(game, view);
        case Verb::buy: return thin_cash(game, view, game.rules.board[deed_on_sale(state)].price);
        case Verb::sell_building:
        case Verb::sell_all: return fault_of_sale(game, view, played);
        case Verb::mortgage: return fault_of_mortgage(game, view, played, better);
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
        case Verb::done: return fault_of_waiting(game, view, better);
        case Verb::resign:
        case Verb::declare_bankruptcy: return msg("That gave up a game that could still be won.");
        default: return {};
    }
}

}  // namespace parlor::monopoly
