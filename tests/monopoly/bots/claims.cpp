#include "monopoly/bots/claims.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "monopoly/rules/limits.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/speed_die.hpp"

namespace parlor::monopoly::testing {
namespace {

/// A position and a move, with the sums that a reason may name.
struct Claim {
    Claim(const Rules& game, const State& position, const Decision<Action>& move)
        : rules(game),
          before(position),
          after(position),
          action(move.action),
          figures(move.reason.figures().begin(), move.reason.figures().end()),
          seat(pending(position).seat),
          cash(position.players[seat].cash),
          fine(game.options.jail_fine) {
        apply(rules, after, action);
        if (const auto* sale = before.waiting_for<task::Buy>()) square = sale->square;
        if (const auto* auction = before.waiting_for<task::Auction>()) {
            square = auction->square;
            high_bid = auction->high_bid;
        }
        if (action.verb == Verb::move) square = stop(action.steps);
        if (const auto* trade = before.waiting_for<task::Trade>()) asked = trade->offer.turned_round();
        own = asked;
        if (action.verb == Verb::offer || action.verb == Verb::counter)
            own = {seat, action.verb == Verb::offer ? action.to : asked.to, action.give, action.get};
        if (square != no_square) own = {seat, Seat::none, {}, {.deeds = {square}}};
        if (const task::Debt* owed = debt_behind_trade(before)) debt = owed->payment.amount;
    }

    bool are(std::initializer_list<int> expected) const { return std::ranges::equal(figures, expected); }
    Money price() const { return rules.board[square].price; }
    Money raised() const { return after.players[seat].cash - cash; }
    Square stop(int steps) const { return (before.players[seat].square + steps) % square_count; }
    Money rent(const State& state, Square deed) const { return rent_of(rules, state, deed, 7).amount(); }

    Money due(Square at) const {
        return rules.board[at].kind == SquareKind::tax
                   ? rules.board[at].price
                   : rent_due(rules, before, seat, at, pips_of(before.dice));
    }
    bool another_costs(Money sum) const {
        for (const int steps : move_choices(before.dice)) {
            if (due(stop(steps)) == sum) return sum > due(square);
        }
        return false;
    }
    Money top_rival_rent() const {
        Money top = 0;
        for (const Square deed : rules.board.deeds)
            top = std::max(top, rent_due(rules, before, seat, deed, rules.options.speed_die ? 15 : 12));
        return top;
    }
    /// Whether one roll can cost this rent. A bonus move adds a second.
    bool is_a_roll_away(Money sum) const {
        for (int pips = 2; pips <= 12; ++pips) {
            if (rent_due(rules, before, seat, stop(pips), pips) == sum) return true;
        }
        return before.players[seat].speed_die && sum <= 2 * top_rival_rent();
    }
    Money richest_bidder() const {
        const auto* auction = before.waiting_for<task::Auction>();
        Money most = 0;
        for (const Seat rival : SeatSet::first(before.seats) - SeatSet{seat}) {
            if (before.playing(rival) && (auction == nullptr || !auction->passed[rival]))
                most = std::max(most, raisable(rules, before, rival));
        }
        return most;
    }
    /// The top rent in the groups of streets that the maker of these terms completes, or -1.
    Money completed(const Offer& terms) const {
        const SquareSet held = (before.players[terms.from].deeds - terms.give.deeds) | terms.get.deeds;
        Money top = -1;
        for (const Square street : rules.board.streets) {
            const SquareSet group = rules.board.group_of(street);
            if (held.includes(group) && group.meets(terms.get.deeds))
                top = std::max(top, rules.board[street].rent[5]);
        }
        return top;
    }
    Money value(const Bundle& side) const {
        Money sum = side.cash;
        for (const Square deed : side.deeds)
            sum += rules.board[deed].price / (before.mortgaged.contains(deed) ? 2 : 1);
        return side.jail_cards == 0 ? sum : -1;
    }
    bool are_sides_of(const Offer& terms) const { return are({value(terms.get), value(terms.give)}); }
    Money left_after_offer() const {
        return cash + asked.get.cash - asked.give.cash - transfer_fees(rules, before, asked.get.deeds);
    }
    Money left_after_buying() const { return cash - price(); }

    const Rules& rules;
    const State& before;
    State after;
    const Action& action;
    std::vector<int> figures;
    Seat seat;
    Money cash;
    Money fine;
    Money high_bid = 0;
    Money debt = 0;
    Square square = no_square;
    Offer asked;  ///< The offer on the table, from the mover's side.
    Offer own;    ///< The terms that the mover proposes or accepts.
};

bool completes(const Claim& c) {
    return c.are({c.completed(c.own)});
}

bool blocks(const Claim& c) {
    for (const Seat rival : SeatSet::first(c.before.seats) - SeatSet{c.seat}) {
        if (c.are({c.completed({rival, Seat::none, {}, c.own.get})})) return true;
    }
    return false;
}

bool adds_to_group(const Claim& c) {
    const SquareSet held = (c.before.players[c.seat].deeds - c.own.give.deeds) | c.own.get.deeds;
    return std::ranges::any_of(c.rules.board.groups, [&](SquareSet group) {
        return group.meets(c.own.get.deeds) && c.are({(group & held).size(), group.size()});
    });
}

bool earns_at_first(const Claim& c) {
    const int rolled = c.rules.board[c.square].kind == SquareKind::utility ? 7 : 1;
    return c.are({c.rent(c.after, c.square) / rolled, c.left_after_buying()});
}

bool lifts_rent(const Claim& c) {
    return c.are({c.rent(c.before, c.action.square), c.rent(c.after, c.action.square)});
}
bool names_price(const Claim& c) {
    return c.are({c.price()});
}
bool names_fine(const Claim& c) {
    return c.are({c.fine});
}
bool names_debt(const Claim& c) {
    return c.are({c.debt});
}
bool names_goal(const Claim& c) {
    return c.are({c.rules.options.net_worth_goal}) && c.figures[0] > 0;
}
bool names_raised(const Claim& c) {
    return c.are({c.raised()}) && c.raised() > 0;
}
bool names_top_rent(const Claim& c) {
    return c.are({c.top_rival_rent()});
}
bool names_rent_in_range(const Claim& c) {
    return c.is_a_roll_away(c.figures.at(0));
}
bool names_need(const Claim& c) {
    return c.are({c.debt - c.cash, c.raised()});
}
bool names_own_sides(const Claim& c) {
    return c.are_sides_of(c.own);
}
bool names_asked_sides(const Claim& c) {
    return c.are_sides_of(c.asked);
}
bool gets_less(const Claim& c) {
    return c.are_sides_of(c.asked) && c.figures[0] < c.figures[1];
}
bool card_beats_fine(const Claim& c) {
    return c.are({c.own.give.cash + c.own.get.cash, c.fine}) && c.figures[0] < c.fine;
}

bool risks_ruin(const Claim& c) {
    const Money left = c.square == no_square ? c.left_after_offer() : c.left_after_buying();
    return c.figures.at(0) == left && c.figures.at(1) > left && c.is_a_roll_away(c.figures[1]);
}

bool counts_unsold(const Claim& c) {
    int unsold = 0;
    for (const Square deed : c.rules.board.deeds) unsold += c.before.owner(deed) == Seat::none ? 1 : 0;
    return c.are({unsold}) && unsold > 0;
}

bool sums_mortgages(const Claim& c) {
    Money cost = 0;
    for (const Square deed : c.asked.get.deeds & c.before.mortgaged)
        cost += (c.rules.board[deed].price / 2 * 11 + 9) / 10;
    return c.are({cost}) && cost > 0;
}

using Claims = std::map<std::string_view, bool (*)(const Claim&)>;

Claims buying_claims() {
    return {
        {"completes_group", completes},
        {"could_complete_group", completes},
        {"blocks_group", blocks},
        {"could_block_group", blocks},
        {"adds_to_group", adds_to_group},
        {"useful_deed", earns_at_first},
        {"useful_utility", earns_at_first},
        {"price_too_dear", [](const Claim& c) { return c.are({c.left_after_buying()}); }},
        {"cash_short",
         [](const Claim& c) {
             return c.are({c.action.verb == Verb::pass ? c.high_bid + 1 : c.price(), c.cash}) &&
                    c.figures[0] > c.cash;
         }},
        {"cheaper_at_auction",
         [](const Claim& c) { return c.are({c.richest_bidder(), c.price()}) && c.figures[0] < c.price(); }},
        {"tries_auction", [](const Claim& c) { return names_price(c) && c.rules.options.auctions; }},
        {"saves_price", names_price},
        {"worth_the_bid", names_price},
        {"rollouts_favor_bid", names_price},
        {"risks_bankruptcy", risks_ruin},
        {"raises_for_deed", [](const Claim& c) { return c.are({c.raised(), c.price()}); }},
        {"bid_under_price", [](const Claim& c) { return c.are({c.price() - c.action.amount, c.price()}); }},
        {"unbeatable_bid",
         [](const Claim& c) { return c.are({c.richest_bidder()}) && c.figures[0] <= c.action.amount; }},
        {"mortgage_repays_bid",
         [](const Claim& c) { return c.are({c.price() / 2}) && c.figures[0] >= c.action.amount; }},
        {"not_worth_more", [](const Claim& c) { return c.are({c.price(), c.high_bid}); }},
        {"bid_too_dear", [](const Claim& c) { return c.are({c.cash - c.high_bid}); }},
        {"bid_risks_bankruptcy", names_rent_in_range},
        {"rollouts_oppose_bid", [](const Claim& c) { return c.are({c.high_bid}); }},
        {"deed_for_sale",
         [](const Claim& c) { return names_price(c) && c.before.owner(c.square) == Seat::none; }},
        {"wins_pot", [](const Claim& c) { return c.are({c.before.pot}) && c.after.pot == 0; }},
        {"collects_wages",
         [](const Claim& c) {
             return c.square <= c.before.players[c.seat].square &&
                    c.are({c.rules.options.salary *
                           (c.square == 0 && c.rules.options.double_salary_on_go ? 2 : 1)});
         }},
        {"nothing_to_pay",
         [](const Claim& c) { return c.due(c.square) == 0 && c.another_costs(c.figures.at(0)); }},
        {"avoids_dearer_square",
         [](const Claim& c) {
             return c.due(c.square) == c.figures.at(0) && c.another_costs(c.figures.at(1));
         }},
    };
}

Claims holding_claims() {
    return {
        {"lifts_rent", lifts_rent},
        {"spends_raised_cash", lifts_rent},
        {"rollouts_favor_building", lifts_rent},
        {"rent_helps_count", lifts_rent},
        {"best_hotel",
         [](const Claim& c) {
             return lifts_rent(c) && c.after.level(c.action.square) == c.rules.options.hotel_level();
         }},
        {"lifts_to_build",
         [](const Claim& c) {
             return c.are({c.rules.board[c.action.square].price / 2}) &&
                    c.before.players[c.seat].deeds.includes(c.rules.board.group_of(c.action.square));
         }},
        {"earns_rent_again",
         [](const Claim& c) { return c.are({-c.raised(), c.rent(c.after, c.action.square)}); }},
        {"saves_second_fee",
         [](const Claim& c) {
             const Money loan = c.rules.board[c.action.square].price / 2;
             return c.are({(loan + 9) / 10}) && lift_cost(c.rules, c.before, c.action.square) == loan;
         }},
        {"raises_to_build", names_raised},
        {"raises_cash", names_raised},
        {"card_saves_fine", names_fine},
        {"fine_too_high", names_fine},
        {"roll_may_save_fine", names_fine},
        {"fine_risks_bankruptcy", [](const Claim& c) { return c.are({c.cash}); }},
        {"fine_too_dear", [](const Claim& c) { return c.are({c.cash - c.fine}); }},
        {"jail_is_safer", names_top_rent},
        {"rents_allow_leaving", names_top_rent},
        {"leaving_risks_bankruptcy", names_rent_in_range},
        {"worth_the_fine", counts_unsold},
        {"least_harmful_raise", names_need},
        {"raises_for_debt", names_need},
        {"cannot_pay",
         [](const Claim& c) {
             return c.are({c.debt, raisable(c.rules, c.before, c.seat)}) && c.figures[1] < c.debt;
         }},
        {"sale_covers_debt", names_debt},
        {"covers_debt_fairly", names_debt},
        {"just_covers_debt", names_debt},
        {"only_way_to_pay", names_debt},
        {"reaches_goal", names_goal},
        {"denies_goal", names_goal},
    };
}

Claims trading_claims() {
    return {
        {"completes_both_groups",
         [](const Claim& c) { return c.are({c.completed(c.own), c.completed(c.own.turned_round())}); }},
        {"pays_for_group",
         [](const Claim& c) {
             return names_own_sides(c) && c.figures[0] > c.figures[1] &&
                    c.completed(c.own.turned_round()) > 0;
         }},
        {"good_price_for_deeds",
         [](const Claim& c) { return names_own_sides(c) && c.figures[0] >= c.figures[1]; }},
        {"pays_over_face", names_own_sides},
        {"cash_beats_deeds", names_own_sides},
        {"rollouts_favor_trade", names_own_sides},
        {"good_price_for_card", card_beats_fine},
        {"card_beats_fine", card_beats_fine},
        {"card_suits_prisoner", card_beats_fine},
        {"cash_beats_card",
         [](const Claim& c) { return c.are({c.own.get.cash}) && c.own.give == Bundle{.jail_cards = 1}; }},
        {"game_has_stalled",
         [](const Claim& c) { return c.figures.at(0) > 0 && c.figures[0] <= c.before.round; }},
        {"rollouts_oppose_trade", names_asked_sides},
        {"gives_more_than_gets", names_asked_sides},
        {"below_face_value", gets_less},
        {"poor_exchange", gets_less},
        {"price_too_high", gets_less},
        {"breaks_up_group", [](const Claim& c) { return c.are({c.value(c.asked.get)}); }},
        {"hands_over_group",
         [](const Claim& c) { return c.are({c.value(c.asked.get), c.completed(c.asked.turned_round())}); }},
        {"rival_group_is_better",
         [](const Claim& c) {
             return c.are({c.completed(c.asked.turned_round()), c.completed(c.asked)}) &&
                    c.figures[0] > c.figures[1];
         }},
        {"group_is_worth_more", [](const Claim& c) { return c.are({c.completed(c.asked.turned_round())}); }},
        {"mortgaged_deeds", sums_mortgages},
        {"needs_cash_for_rents", [](const Claim& c) { return c.are({c.left_after_offer()}); }},
    };
}

}  // namespace

bool figures_are_true(const Rules& rules, const State& state, const Decision<Action>& move) {
    static const std::array all{buying_claims(), holding_claims(), trading_claims()};
    for (const Claims& claims : all) {
        if (const auto claim = claims.find(move.reason.id()); claim != claims.end())
            return claim->second(Claim(rules, state, move));
    }
    return false;
}

}  // namespace parlor::monopoly::testing
