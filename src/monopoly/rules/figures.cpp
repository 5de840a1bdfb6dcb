#include "parlor/monopoly/figures.hpp"

#include <algorithm>
#include <tuple>

#include "monopoly/rules/limits.hpp"

namespace parlor::monopoly {

bool earns_rent(const Rules& rules, const State& state, Square deed) {
    const Seat owner = state.owner(deed);
    return owner != Seat::none && !state.mortgaged.contains(deed) &&
           (rules.options.rent_in_jail || !state.players[owner].in_jail);
}

Rent rent_of(const Rules& rules, const State& state, Square deed, int pips) {
    using Basis = Rent::Basis;
    const SquareInfo& info = rules.board[deed];
    const SquareSet group = rules.board.group_of(deed);
    const SquareSet held = state.players[state.owner(deed)].deeds & group;
    if (info.kind != SquareKind::street) {
        const int owned = held.size();
        if (info.kind == SquareKind::railroad) return {Basis::railroads, owned, info.rent[owned - 1]};
        return {Basis::utilities, owned, pips, info.rent[owned - 1]};
    }

    const int level = state.level(deed);
    if (level == rules.options.hotel_level()) return {Basis::hotel, 1, info.rent.back()};
    if (level > 0) return {Basis::houses, level, info.rent[level]};
    if (held == group) return {Basis::full_group, 0, info.rent[0], 2};
    return {Basis::bare, 0, info.rent[0]};
}

Money rent_due(const Rules& rules, const State& state, Seat visitor, Square square, int pips) {
    const bool charged = !state.players[visitor].deeds.contains(square) && earns_rent(rules, state, square);
    return charged ? rent_of(rules, state, square, pips).amount() : 0;
}

Buildings buildings_on(const Rules& rules, const State& state, SquareSet squares) {
    Buildings count;
    for (const Square square : squares) {
        if (state.level(square) == rules.options.hotel_level()) {
            ++count.hotels;
        } else {
            count.houses += state.level(square);
        }
    }
    return count;
}

bool group_is_built(const Rules& rules, const State& state, Square deed) {
    return levels_of(state, rules.board.group_of(deed)).highest > 0;
}

Money lift_cost(const Rules& rules, const State& state, Square deed) {
    const auto* lift = state.waiting_for<task::Lift>();
    const bool fee_is_paid = lift != nullptr && lift->deeds.contains(deed);
    return rules.board[deed].mortgage_value() + (fee_is_paid ? 0 : rules.board[deed].mortgage_fee());
}

Money transfer_fees(const Rules& rules, const State& state, SquareSet deeds) {
    Money fees = 0;
    for (const Square deed : deeds& state.mortgaged) fees += rules.board[deed].mortgage_fee();
    return fees;
}

Money liquidation_value(const Rules& rules, const State& state, SquareSet deeds) {
    Money value = 0;
    for (const Square deed : deeds - state.mortgaged) {
        value += rules.board[deed].mortgage_value() + state.level(deed) * rules.board[deed].building_refund();
    }
    return value;
}

Money raisable(const Rules& rules, const State& state, Seat seat) {
    return state.players[seat].cash + liquidation_value(rules, state, state.players[seat].deeds);
}

Money face_value(const Rules& rules, const State& state, SquareSet deeds) {
    Money value = 0;
    for (const Square deed : deeds) {
        const SquareInfo& info = rules.board[deed];
        value += state.mortgaged.contains(deed) ? info.mortgage_value() : info.price;
    }
    return value;
}

Money net_worth(const Rules& rules, const State& state, Seat seat) {
    const Player& player = state.players[seat];
    Money worth = player.cash + face_value(rules, state, player.deeds);
    for (const Square deed : player.deeds) worth += state.level(deed) * rules.board[deed].house_price;
    return worth;
}

[[gnu::noinline]] FixedVector<Seat, max_seats> ranking(const Rules& rules, const State& state) {
    const auto merit = [&](Seat seat) {
        const Player& player = state.players[seat];
        return std::tuple(!player.bankrupt(), player.out_order, net_worth(rules, state, seat), player.cash,
                          -index(seat));
    };
    FixedVector<Seat, max_seats> order;
    for (int at = 0; at < state.seats; ++at) {
        order.push_back(seat_at(at));
        Seat* last = &order.back();
        std::rotate(std::upper_bound(order.begin(), last, *last,
                                     [&](Seat one, Seat other) { return merit(one) > merit(other); }),
                    last, order.end());
    }
    return order;
}

[[gnu::noinline]] Seat goal_winner(const Rules& rules, const State& state) {
    const Money goal = rules.options.net_worth_goal;
    for (int at = 0; goal > 0 && at < state.seats; ++at) {
        if (net_worth(rules, state, seat_at(at)) >= goal) return ranking(rules, state)[0];
    }
    return Seat::none;
}

int players_left(const State& state) {
    int count = state.seats;
    for (const Player& player : state.players.values) count -= static_cast<int>(player.bankrupt());
    return count;
}

Seat next_playing(const State& state, Seat after) {
    Seat seat = after;
    do {
        seat = seat_after(seat, state.seats);
    } while (state.players[seat].bankrupt());
    return seat;
}

}  // namespace parlor::monopoly
