#include "monopoly/text/hints.hpp"

#include "monopoly/text/items.hpp"

namespace parlor::monopoly {

Message hint_for(const GameInfo& game, const TableView& state, const Action& action) {
    const auto deed = [&] { return Argument{"deed", game.square_name(action.square)}; };
    const auto given = [&] { return Argument{"given", list_bundle(game, state, action.give)}; };
    const auto asked = [&] { return Argument{"asked", list_bundle(game, state, action.get)}; };
    switch (action.verb) {
        case Verb::roll: return msg("Roll the dice.");
        case Verb::move: {
            const Square square = (state.players[state.turn].square + action.steps) % square_count;
            return msg("Move to {square}.", {{"square", game.square_name(square)}});
        }
        case Verb::buy: {
            const auto* sale = state.waiting_for<task::Buy>();
            PARLOR_ASSERT(sale != nullptr);
            return msg("Buy {deed}.", {{"deed", game.square_name(sale->square)}});
        }
        case Verb::decline:
            return game.rules.options.auctions ? msg("Put it up for auction.")
                                               : msg("Leave it with the Bank.");
        case Verb::pass: return msg_in("auction", "Pass.");
        case Verb::pay_fine: return msg("Pay the fine.");
        case Verb::use_jail_card: return msg("Use your jail card.");
        case Verb::pay_debt: return msg("Pay the debt.");
        case Verb::declare_bankruptcy: return msg("Go bankrupt.");
        case Verb::accept: return msg("Accept the offer.");
        case Verb::reject: return msg("Reject the offer.");
        case Verb::done: return msg("Leave the other mortgages as they are.");
        case Verb::resign: return msg("Resign.");
        case Verb::end_turn: return msg("End your turn.");
        case Verb::build: return msg("Build on {deed}.", {deed()});
        case Verb::sell_building: return msg("Sell a building on {deed}.", {deed()});
        case Verb::sell_all:
            return msg("Sell every building in the {group} group.",
                       {{"group", game.group_name(action.square)}});
        case Verb::mortgage: return msg("Mortgage {deed}.", {deed()});
        case Verb::unmortgage: return msg("Lift the mortgage on {deed}.", {deed()});
        case Verb::bid: return msg("Bid {amount}.", {{"amount", dollars(action.amount)}});
        case Verb::offer:
            return msg("Offer {given} to {rival} in return for {asked}.",
                       {given(), {"rival", game.name(action.to)}, asked()});
        case Verb::counter:
            return msg("Counter by offering {given} in return for {asked}.", {given(), asked()});
    }
    return {};
}

}  // namespace parlor::monopoly
