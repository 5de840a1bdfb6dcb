#include "monopoly/bots/search/lookahead.hpp"
#include "monopoly/review/contrasts.hpp"
#include "monopoly/review/move_facts.hpp"
#include "monopoly/text/items.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {
namespace {

/// What owning an unsold deed would do for the seat.
Message merit_of_deed(const GameInfo& game, const View& view, Square square) {
    const SquareSet rest = game.rules.board.group_of(square) - SquareSet{square};
    const SquareSet own = view.state.players[view.seat].deeds & rest;
    const Argument deed{"deed", game.square_name(square)};
    const Argument group{"group", game.group_name(square)};
    if (own == rest) return msg("{deed} completes the {group} group.", {deed, group});
    for (const Seat rival : SeatSet::first(view.state.seats)) {
        if (view.state.players[rival].deeds.includes(rest))
            return msg("{deed} is all that {rival} lacks of the {group} group.",
                       {deed, {"rival", game.name(rival)}, group});
    }
    if (own.empty()) return {};
    return msg("{deed} makes {deeds} of the {size} in the {group} group.",
               {deed, {"deeds", counted_deeds(own.size() + 1)}, {"size", rest.size() + 1}, group});
}

Message merit_of_deal(const GameInfo& game, const View& view, const Offer& deal) {
    if (const Square street = group_won_by(game.rules, view.state, deal); street != no_square) {
        const Argument group{"group", game.group_name(street)};
        const Money left = view.state.players[view.seat].cash + deal.get.cash - deal.give.cash;
        if (left < game.rules.board[street].house_price)
            return msg("The better move completes the {group} group.", {group});
        return msg("The better move completes the {group} group, and leaves {cash} to build with.",
                   {group, {"cash", dollars(left)}});
    }
    const Money given = value_of(game.rules, view.state, deal.give);
    const Money got = value_of(game.rules, view.state, deal.get);
    if (got <= given) return {};
    return msg("At face value, the better move brings {got} for {given}.",
               {{"got", dollars(got)}, {"given", dollars(given)}});
}

Message merit_of_building(const GameInfo& game, const View& view, const Action& action) {
    const State after = bots::after_action(game.rules, view.state, action);
    return msg("Building on {deed} costs {cost}, and raises its rent from {from} to {to}.",
               {{"deed", game.square_name(action.square)},
                {"cost", dollars(game.rules.board[action.square].house_price)},
                {"from", dollars(usual_rent(game.rules, view.state, action.square))},
                {"to", dollars(usual_rent(game.rules, after, action.square))}});
}

Message merit_of_lifting(const GameInfo& game, const View& view, Square deed) {
    const Board& board = game.rules.board;
    const Argument cost{"cost", dollars(lift_cost(game.rules, view.state, deed))};
    const SquareSet group = board.group_of(deed);
    if (board.streets.contains(deed) && view.state.players[view.seat].deeds.includes(group)) {
        return msg("Lifting the mortgage costs {cost}, and clears the way to houses on the {group} group.",
                   {cost, {"group", game.group_name(deed)}});
    }
    return msg("Lifting the mortgage costs {cost}, and brings back a rent of {rent}.",
               {cost, {"rent", dollars(usual_rent(game.rules, view.state, deed))}});
}

Message merit_of_mortgage(const GameInfo& game, const View& view, Square deed) {
    if (view.state.waiting_for<task::Debt>() == nullptr) return {};
    return msg("A mortgage on {deed} raises {cash}, and gives up a rent of {rent}.",
               {{"deed", game.square_name(deed)},
                {"cash", dollars(game.rules.board[deed].mortgage_value())},
                {"rent", dollars(usual_rent(game.rules, view.state, deed))}});
}

}  // namespace

Message merit_of(const GameInfo& game, const View& view, const Action& action) {
    if (const std::optional<Offer> deal = deal_of(view, action)) return merit_of_deal(game, view, *deal);
    switch (action.verb) {
        case Verb::buy:
        case Verb::bid: return merit_of_deed(game, view, deed_on_sale(view.state));
        case Verb::build: return merit_of_building(game, view, action);
        case Verb::unmortgage: return merit_of_lifting(game, view, action.square);
        case Verb::mortgage: return merit_of_mortgage(game, view, action.square);
        case Verb::move: {
            const Square square = (view.state.players[view.seat].square + action.steps) % square_count;
            return unsold_deeds(game.rules, view.state).contains(square) ? merit_of_deed(game, view, square)
                                                                         : Message{};
        }
        case Verb::pay_fine:
        case Verb::use_jail_card: {
            const int unsold = unsold_deeds(game.rules, view.state).size();
            if (unsold == 0) return {};
            return msg_n("{count} deed is still for sale, and none can be reached from jail.",
                         "{count} deeds are still for sale, and none can be reached from jail.", unsold);
        }
        default: return {};
    }
}

}  // namespace parlor::monopoly
