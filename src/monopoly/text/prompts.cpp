#include "monopoly/text/prompts.hpp"

#include <algorithm>
#include <variant>

#include "monopoly/rules/limits.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

/// A chance to build is easy to miss, so the prompt points it out.
Message building_reminder(const GameInfo& game, const TableView& state) {
    return deeds_open_to(game.rules, state, Verb::build).empty() ? Message{}
                                                                 : msg("Pick a glowing street to build on.");
}

}  // namespace

SquareSet deeds_open_to(const Rules& rules, const TableView& state, Verb verb) {
    PARLOR_ASSERT(names_square(verb));
    const Seat seat = pending(state).seat;
    SquareSet open;
    for (const Square deed : state.players[seat].deeds) {
        if (!check(rules, state, seat, {verb, deed})) open.insert(deed);
    }
    return open;
}

Message property_label(const Rules& rules, const TableView& state, Verb verb, Square deed, bool roomy) {
    const SquareInfo& info = rules.board[deed];
    switch (verb) {
        case Verb::build: {
            const Argument price{"price", dollars(info.house_price)};
            const bool hotel = state.level(deed) >= rules.options.houses_per_hotel;
            if (!roomy) return hotel ? msg("Hotel {price}", {price}) : msg("House {price}", {price});
            return hotel ? msg("Build a hotel for {price}", {price})
                         : msg("Build a house for {price}", {price});
        }
        case Verb::sell_building: return msg("Sell +{refund}", {{"refund", dollars(info.building_refund())}});
        case Verb::sell_all: {
            Money refund = 0;
            for (const Square street : rules.board.group_of(deed))
                refund += state.level(street) * rules.board[street].building_refund();
            return msg("Sell all +{refund}", {{"refund", dollars(refund)}});
        }
        case Verb::mortgage: return msg("Mortgage +{loan}", {{"loan", dollars(info.mortgage_value())}});
        default: return msg("Lift {cost}", {{"cost", dollars(lift_cost(rules, state, deed))}});
    }
}

Message roll_prompt(const GameInfo& game, const TableView& state) {
    const Player& player = state.players[state.turn];
    if (player.in_jail) {
        if (player.jail_turns + 1 < rolls_in_jail)
            return msg("Roll doubles to get out, or leave now and roll as usual.");
        return msg("If you miss doubles again, you pay {fine} and move on.",
                   {{"fine", dollars(game.rules.options.jail_fine)}});
    }
    if (state.doubles == doubles_to_jail - 1)
        return msg("Careful: if you roll doubles again, you go to jail.");
    return building_reminder(game, state);
}

Message end_turn_prompt(const GameInfo& game, const TableView& state) {
    return building_reminder(game, state);
}

Message move_prompt(const TableView& state) {
    const Roll roll = state.dice;
    if (is_triples(roll)) return msg("Triples take you forward to any square that you like.");
    if (roll.doubles())
        return msg("The bus takes you {one} or {both} squares.",
                   {{"one", int{roll.first}}, {"both", roll.sum()}});
    return msg("The bus takes you {low}, {high} or {both} squares.",
               {{"low", std::min<int>(roll.first, roll.second)},
                {"high", std::max<int>(roll.first, roll.second)},
                {"both", roll.sum()}});
}

Message buy_prompt(const GameInfo& game, const TableView& state, Square deed) {
    const Player& player = state.players[state.turn];
    const Money price = game.rules.board[deed].price;
    const bool goes_on =
        std::ranges::any_of(state.tasks, [](const Task& task) { return holds_any<task::BonusMove>(task); });
    const Message next = goes_on ? msg("Your bonus move comes next.") : Message{};
    if (player.cash < price)
        return sentences({msg("You are {amount} short.", {{"amount", dollars(price - player.cash)}}), next});
    const SquareSet group = game.rules.board.group_of(deed);
    const int owned = (group & player.deeds).size();
    const Message held = owned == 0
                             ? msg("You own none of the {total} in this group.", {{"total", group.size()}})
                             : msg("You own {owned} of the {total} in this group.",
                                   {{"owned", owned}, {"total", group.size()}});
    return sentences({held, next});
}

Message debt_prompt(const GameInfo& game, const Payment& debt) {
    const Argument amount{"amount", dollars(debt.amount)};
    if (debt.payee != Seat::none) {
        const Argument rival{"rival", game.name(debt.payee)};
        if (debt.cause != Cause::rent)
            return msg("The card says that you owe {rival} {amount}.", {rival, amount});
        return msg("You owe {rival} {amount} in rent for {deed}.",
                   {rival, amount, {"deed", game.square_name(debt.square)}});
    }
    switch (debt.cause) {
        case Cause::tax:
            return msg("You owe the Bank {amount} for {tax}.",
                       {amount, {"tax", game.square_name(debt.square)}});
        case Cause::jail_fine: return msg("You owe the Bank the {amount} jail fine.", {amount});
        case Cause::mortgage_fee:
            return msg("You owe the Bank {amount}, the 10% fee for taking over a mortgage.", {amount});
        default: return msg("The card says that you owe the Bank {amount}.", {amount});
    }
}

Message lift_prompt(const task::Lift& lift) {
    if (lift.deeds.empty()) return msg("You have lifted all these mortgages.");
    return msg_n(
        "You have paid the fee for this mortgage. Lift it now, or you will pay the fee again later.",
        "You have paid the fees for these mortgages. Lift them now, or you will pay the fees again later.",
        lift.deeds.size());
}

Message debt_outlook(const Rules& rules, const TableView& state, const Payment& debt) {
    const Money cash = state.players[debt.payer].cash;
    const Money most = raisable(rules, state, debt.payer);
    if (cash >= debt.amount) return msg("You have raised enough.");
    if (most >= debt.amount) return msg("You need {amount} more.", {{"amount", dollars(debt.amount - cash)}});
    if (most == cash) return msg("You have nothing left to sell or mortgage. A trade is your last chance.");
    return msg("You can raise only {amount}. A trade is your last chance.", {{"amount", dollars(most)}});
}

Message answer_of_bot(const Event& event, Reason reason) {
    if (std::holds_alternative<event::Rejected>(event)) return sentences({msg("No deal."), reason.message()});
    const auto* offered = std::get_if<event::Offered>(&event);
    return offered != nullptr && offered->counter ? sentences({msg("Here are my terms."), reason.message()})
                                                  : Message{};
}

Message terms_reply(const TermsAnswer& answer) {
    if (!answer.terms) return sentences({msg("I have no terms to offer."), answer.reason.message()});
    return answer.terms == answer.draft ? msg("I would take this as it stands.")
                                        : msg("I would agree to these terms.");
}

Message raising_refusal(const Rules& rules, const TableView& state, Money wanted) {
    const Seat seat = pending(state).seat;
    if (state.players[seat].cash >= wanted) return msg("You already have the cash.");
    const Money most = raisable(rules, state, seat);
    if (most >= wanted) return {};
    return msg("Even if you sold and mortgaged everything, you would have only {amount}.",
               {{"amount", dollars(most)}});
}

Message raising_goal(const Rules& rules, const TableView& state) {
    const Argument cash{"cash", dollars(state.players[pending(state).seat].cash)};
    if (const auto* debt = state.waiting_for<task::Debt>())
        return msg("You have {cash} and owe {debt}.", {cash, {"debt", dollars(debt->payment.amount)}});
    if (const auto* sale = state.waiting_for<task::Buy>())
        return msg("You have {cash}. It costs {price}.",
                   {cash, {"price", dollars(rules.board[sale->square].price)}});
    return {};
}

Confirmation confirmation_of(const GameInfo& game, Seat seat, Verb verb) {
    const Argument player{"player", game.name(seat)};
    if (verb == Verb::resign) {
        return {
            msg("Resign?"),
            msg("{player} will leave the game for good, and everything they own will go back to the Bank.",
                {player}),
            msg("Resign")};
    }
    PARLOR_ASSERT(verb == Verb::declare_bankruptcy);
    return {msg("Go bankrupt?"),
            msg("{player} will leave the game for good, and hand over everything they own.", {player}),
            msg("Go bankrupt")};
}

}  // namespace parlor::monopoly
