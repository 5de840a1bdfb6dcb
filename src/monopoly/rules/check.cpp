// Says why a step is illegal. Each message is also the tooltip of a disabled button.
#include <algorithm>

#include "monopoly/rules/limits.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

constexpr Verdict legal = std::nullopt;

constexpr Verdict unless(bool holds, std::string_view code, Phrase message) {
    return holds ? legal : Refusal{code, message};
}

constexpr Verdict afford(const Player& player, Money cost, Phrase message) {
    return unless(player.cash >= cost, "not_enough_cash", message);
}

bool allowed_at(Prompt asked, Verb verb) {
    const bool own_turn = asked == Prompt::roll || asked == Prompt::end_turn;
    switch (verb) {
        case Verb::roll:
        case Verb::pay_fine:
        case Verb::use_jail_card: return asked == Prompt::roll;
        case Verb::end_turn: return asked == Prompt::end_turn;
        case Verb::buy:
        case Verb::decline: return asked == Prompt::buy;
        case Verb::bid:
        case Verb::pass: return asked == Prompt::bid;
        case Verb::pay_debt:
        case Verb::declare_bankruptcy: return asked == Prompt::debt;
        case Verb::accept:
        case Verb::reject:
        case Verb::counter: return asked == Prompt::trade;
        case Verb::done: return asked == Prompt::lift;
        case Verb::build:
        case Verb::resign: return own_turn;
        case Verb::unmortgage: return own_turn || asked == Prompt::lift;
        case Verb::offer: return own_turn || asked == Prompt::debt;
        case Verb::sell_building:
        case Verb::sell_all:
        case Verb::mortgage: return asked != Prompt::trade && asked != Prompt::move;
        case Verb::move: return asked == Prompt::move;
    }
    return false;
}

Phrase what_comes_first(Prompt asked) {
    switch (asked) {
        case Prompt::roll: return phrase("That is not possible before you roll.");
        case Prompt::end_turn: return phrase("That is not possible now that you have rolled.");
        case Prompt::buy: return phrase("First buy or decline this deed.");
        case Prompt::bid: return phrase("First bid or pass.");
        case Prompt::debt: return phrase("First settle your debt.");
        case Prompt::trade: return phrase("First answer the offer.");
        case Prompt::move: return phrase("First choose where to move.");
        default: return phrase("First finish with the mortgaged deeds that you received.");
    }
}

Verdict check_build(const Rules& rules, const State& state, const Player& player, Square square) {
    const SquareSet group = rules.board.group_of(square);
    const int level = state.level(square);
    if (!rules.board.streets.contains(square))
        return Refusal{"not_a_street", phrase("Only streets take buildings.")};
    if (!player.deeds.includes(group)) {
        return Refusal{"group_incomplete",
                       phrase("You need every street of this group before you can build.")};
    }
    if (!(group & state.mortgaged).empty()) {
        return Refusal{"group_mortgaged", phrase("Lift every mortgage in this group before you build.")};
    }
    if (level == rules.options.hotel_level())
        return Refusal{"fully_built", phrase("This street already has its hotel.")};
    if (rules.options.even_building && level > levels_of(state, group).lowest) {
        return Refusal{"uneven", phrase("Build evenly: another street of this group has fewer buildings.")};
    }
    if (level == rules.options.houses_per_hotel) {
        if (state.bank_hotels == 0) return Refusal{"out_of_stock", phrase("The Bank has no hotels left.")};
    } else if (state.bank_houses == 0) {
        return Refusal{"out_of_stock", phrase("The Bank has no houses left.")};
    }
    return afford(player, rules.board[square].house_price,
                  phrase("You do not have the cash for this building."));
}

Verdict check_sell(const Rules& rules, const State& state, Square square) {
    const int level = state.level(square);
    if (level == 0) return Refusal{"no_buildings", phrase("There is no building here to sell.")};
    if (rules.options.even_building && level < levels_of(state, rules.board.group_of(square)).highest) {
        return Refusal{"uneven", phrase("Sell evenly: another street of this group has more buildings.")};
    }
    return unless(level < rules.options.hotel_level() || state.bank_houses >= rules.options.houses_per_hotel,
                  "out_of_stock",
                  phrase("The Bank lacks the houses to replace this hotel. Sell the whole group."));
}

Verdict check_unmortgage(const Rules& rules, const State& state, const Player& player, Square square) {
    if (!state.mortgaged.contains(square))
        return Refusal{"not_mortgaged", phrase("This deed is not mortgaged.")};
    const auto* lift = state.waiting_for<task::Lift>();
    if (lift != nullptr && !lift->deeds.contains(square)) {
        return Refusal{"not_received", phrase("Only a deed that you have just received can be lifted now.")};
    }
    return afford(player, lift_cost(rules, state, square),
                  phrase("You do not have the cash to lift this mortgage."));
}

Verdict check_property(const Rules& rules, const State& state, const Player& player, const Action& action) {
    const Square square = action.square;
    if (square < 0 || square >= square_count || !rules.board[square].is_deed()) {
        return Refusal{"not_a_deed", phrase("That square has no deed.")};
    }
    if (!player.deeds.contains(square)) return Refusal{"not_owner", phrase("You do not own this deed.")};
    switch (action.verb) {
        case Verb::build: return check_build(rules, state, player, square);
        case Verb::sell_building: return check_sell(rules, state, square);
        case Verb::unmortgage: return check_unmortgage(rules, state, player, square);
        case Verb::sell_all:
            return unless(group_is_built(rules, state, square), "no_buildings",
                          phrase("This group has no buildings."));
        default:
            if (state.mortgaged.contains(square))
                return Refusal{"mortgaged", phrase("This deed is already mortgaged.")};
            return unless(!group_is_built(rules, state, square), "group_built",
                          phrase("Sell this group's buildings before you mortgage it."));
    }
}

Verdict check_side(const Rules& rules, const State& state, Seat seat, const Bundle& side, bool makes_offer) {
    const Player& player = state.players[seat];
    if (side.cash < 0 || side.jail_cards < 0)
        return Refusal{"bad_trade", phrase("Amounts cannot be negative.")};
    if (side.empty()) return Refusal{"bad_trade", phrase("Both sides must give something.")};
    if (!player.deeds.includes(side.deeds) || side.jail_cards > state.jail_cards(seat)) {
        return Refusal{"not_owner", phrase("Each side must own what it gives.")};
    }
    for (const Square deed : side.deeds) {
        if (group_is_built(rules, state, deed)) {
            return Refusal{"group_built", phrase("A street cannot be traded while its group has buildings.")};
        }
    }
    return afford(
        player, side.cash,
        makes_offer ? phrase("You do not have that much cash.") : phrase("They do not have that much cash."));
}

Verdict check_receipt(const Rules& rules, const State& state, Seat seat, const Bundle& out,
                      const Bundle& in) {
    const Player& player = state.players[seat];
    const Money cash = player.cash - out.cash + in.cash - transfer_fees(rules, state, in.deeds);
    if (cash < 0) {
        return Refusal{"not_enough_cash",
                       phrase("Whoever receives a mortgaged deed needs the cash for its 10% fee.")};
    }
    const task::Debt* debt = debt_behind_trade(state);
    if (debt == nullptr || debt->payment.payer != seat) return legal;
    return unless(
        cash + liquidation_value(rules, state, (player.deeds - out.deeds) | in.deeds) >= debt->payment.amount,
        "debt_uncovered", phrase("This trade would not leave the debtor able to raise the debt."));
}

Verdict check_bid(const Player& player, const task::Auction& auction, Money amount) {
    if (amount <= auction.high_bid)
        return Refusal{"bid_too_low", phrase("A bid must beat the high bid, by $1 at least.")};
    return afford(player, amount, phrase("You do not have the cash for this bid."));
}

Verdict check_jail_exit(const Rules& rules, const State& state, Seat seat, Verb verb) {
    const Player& player = state.players[seat];
    if (!player.in_jail) return Refusal{"not_in_jail", phrase("You are not in jail.")};
    if (verb == Verb::use_jail_card) {
        return unless(state.jail_cards(seat) > 0, "no_jail_card", phrase("You do not hold a jail card."));
    }
    if (player.jail_turns >= rolls_in_jail - 1) {
        return Refusal{"too_late",
                       phrase("On the third turn in jail you must roll, and pay only if that fails.")};
    }
    return afford(player, rules.options.jail_fine, phrase("You do not have the cash for the fine."));
}

Verdict check_move(Roll roll, int steps) {
    return unless(MoveChoices::valid(steps) && move_choices(roll).contains(steps), "bad_steps",
                  is_triples(roll)
                      ? phrase("Triples take you forward by 1 to 39 squares.")
                      : phrase("The bus takes you as far as one white die, or as both together."));
}

Verdict check_roll(const State& state, Roll roll) {
    if (state.waiting_for<task::Throw>() == nullptr)
        return Refusal{"not_pending", phrase("No dice are due.")};
    if (!roll.valid()) return Refusal{"impossible", phrase("A die shows 1 to 6.")};
    return unless(roll.count() == dice_due(state), "impossible",
                  roll.count() == 2 ? phrase("The speed die is thrown too.")
                                    : phrase("Only the two white dice are thrown now."));
}

}  // namespace

const task::Debt* debt_behind_trade(const State& state) {
    const std::size_t depth = state.waiting_for<task::Trade>() != nullptr ? 2 : 1;
    return state.tasks.size() < depth ? nullptr
                                      : std::get_if<task::Debt>(&state.tasks[state.tasks.size() - depth]);
}

[[gnu::noinline]] Verdict check_offer(const Rules& rules, const State& state, const Offer& offer) {
    if (offer.to == offer.from || !state.playing(offer.to)) {
        return Refusal{"bad_trade", phrase("An offer goes to one rival who is still playing.")};
    }
    if (const Verdict no = check_side(rules, state, offer.from, offer.give, true)) return no;
    if (const Verdict no = check_side(rules, state, offer.to, offer.get, false)) return no;
    if (offer.give.cash > 0 && offer.get.cash > 0)
        return Refusal{"bad_trade", phrase("Only one side may give cash.")};
    if (const Verdict no = check_receipt(rules, state, offer.from, offer.give, offer.get)) return no;
    return check_receipt(rules, state, offer.to, offer.get, offer.give);
}

[[gnu::flatten]] Verdict check(const Rules& rules, const State& state, Seat seat, const Action& action) {
    const Pending next = pending(state);
    if (next.kind == Pending::Kind::over) return Refusal{"game_over", phrase("The game is over.")};
    if (next.is_chance()) return Refusal{"chance_pending", phrase("The game is waiting for dice or a card.")};
    if (seat != next.seat) return Refusal{"not_your_move", phrase("It is another player's move.")};
    const Prompt asked = prompt(state);
    if (!allowed_at(asked, action.verb)) return Refusal{"wrong_prompt", what_comes_first(asked)};

    const Player& player = state.players[seat];
    if (names_square(action.verb)) return check_property(rules, state, player, action);
    switch (action.verb) {
        case Verb::pay_fine:
        case Verb::use_jail_card: return check_jail_exit(rules, state, seat, action.verb);
        case Verb::buy:
            return afford(player, rules.board[state.waiting_for<task::Buy>()->square].price,
                          phrase("You do not have the cash for this deed."));
        case Verb::bid: return check_bid(player, *state.waiting_for<task::Auction>(), action.amount);
        case Verb::pay_debt:
            return afford(player, state.waiting_for<task::Debt>()->payment.amount,
                          phrase("You do not have the cash yet. Sell, mortgage or trade to raise it."));
        case Verb::declare_bankruptcy:
            return unless(raisable(rules, state, seat) < state.waiting_for<task::Debt>()->payment.amount,
                          "can_pay", phrase("You can still raise this debt by selling and mortgaging."));
        case Verb::move: return check_move(state.dice, action.steps);
        case Verb::offer: return check_offer(rules, state, {seat, action.to, action.give, action.get});
        case Verb::counter: {
            const task::Trade& trade = *state.waiting_for<task::Trade>();
            if (trade.counters_left == 0) {
                return Refusal{"no_counters_left",
                               phrase("Three counter-offers have been made. Accept or reject.")};
            }
            return check_offer(rules, state, {seat, trade.offer.from, action.give, action.get});
        }
        default: return legal;
    }
}

Verdict check(const Rules& /*rules*/, const State& state, const Outcome& outcome) {
    if (const Roll* roll = std::get_if<Roll>(&outcome)) return check_roll(state, *roll);
    const auto [deck, card] = std::get<Drawn>(outcome);
    const auto* draw = state.waiting_for<task::Draw>();
    if (draw == nullptr || draw->deck != deck)
        return Refusal{"not_pending", phrase("No card of that deck is due.")};
    return unless(card >= 0 && card < cards_per_deck && (state.deck(deck).undrawn & card_bit(card)) != 0,
                  "impossible", phrase("That card is not in the deck."));
}

}  // namespace parlor::monopoly
