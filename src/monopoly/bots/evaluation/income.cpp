#include "monopoly/bots/evaluation/income.hpp"

#include <algorithm>
#include <limits>

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {

namespace {

int rounds_to_goal(const Rules& rules, const State& state) {
    // The leader's rents will rise, and luck will speed one player or another on.
    constexpr float further_income = 100;
    float soonest = std::numeric_limits<float>::max();
    for (const Seat seat : SeatSet::first(state.seats)) {
        if (!state.playing(seat)) continue;
        const float rents =
            income_of(rules, state, rules.landings(), state.players[seat].deeds) * (players_left(state) - 1);
        const float pace = std::max(0.F, bank_income(rules.options)) + rents + further_income;
        soonest = std::min(soonest, (rules.options.net_worth_goal - net_worth(rules, state, seat)) / pace);
    }
    return std::max(1, static_cast<int>(soonest));
}

}  // namespace

float bank_income(const Options& options) {
    constexpr float usual_income = 28;
    constexpr float usual_laps = 0.185F;
    constexpr float laps_with_speed_die = 0.225F;
    const float laps = options.speed_die ? laps_with_speed_die : usual_laps;
    return usual_income + (laps * options.salary - usual_laps * Options{}.salary);
}

Site best_uneven_site(const Rules& rules, const State& state, const PerSquare<float>& odds, SquareSet group,
                      bool hotels) {
    const int top = rules.options.houses_per_hotel + (hotels && state.bank_hotels > 0 ? 1 : 0);
    Site best;
    for (const Square street : group) {
        const int level = state.level(street);
        if (!bank_can_raise(rules, state, level)) continue;
        for (int goal = level + 1; goal <= top; ++goal) {
            const float rent = rent_at_level(rules, street, goal) - rent_at_level(rules, street, level);
            const float yield =
                odds[street] * rent / std::max(1, (goal - level) * rules.board[street].house_price);
            if (best.street == no_square || yield > best.yield) best = {street, yield};
        }
    }
    return best;
}

float income_at_level(const Rules& rules, const PerSquare<float>& odds, SquareSet group, int level) {
    float income = 0;
    for (const Square street : group) income += odds[street] * rent_at_level(rules, street, level);
    return income;
}

float income_of(const Rules& rules, const State& state, const PerSquare<float>& odds, SquareSet deeds) {
    float income = 0;
    for (const Square deed : deeds - state.mortgaged) {
        income += odds[deed] * rent_of(rules, state, deed, average_roll).amount();
    }
    return income;
}

DeedRole role_of(const Board& board, const State& state, Seat seat, Square deed) {
    const SquareSet rest = board.group_of(deed) - SquareSet{deed};
    if (board.streets.contains(deed)) {
        if (state.players[seat].deeds.includes(rest)) return DeedRole::completes;
        for (const Player& player : state.players.values) {
            if (player.deeds.includes(rest)) return DeedRole::blocks;
        }
    }
    return state.players[seat].deeds.meets(rest) ? DeedRole::adds : DeedRole::ordinary;
}

FixedVector<Seat, max_seats> rivals_of(const State& state, Seat seat) {
    FixedVector<Seat, max_seats> rivals;
    for (int offset = 1; offset < state.seats; ++offset) {
        const Seat rival = seat_at((index(seat) + offset) % state.seats);
        if (state.playing(rival)) rivals.push_back(rival);
    }
    return rivals;
}

SquareSet tradable(const Rules& rules, const State& state, Seat seat) {
    SquareSet deeds = state.players[seat].deeds;
    for (const Square street : whole_groups(rules.board, deeds)) {
        if (state.level(street) > 0) deeds = deeds - rules.board.group_of(street);
    }
    return deeds;
}

int rounds_left(const Rules& rules, const State& state) {
    constexpr int endless = 100'000;
    const int last = last_round(rules, state);
    const int left = last == 0 ? endless : last - state.round;
    return rules.options.net_worth_goal == 0 ? left : std::min(left, rounds_to_goal(rules, state));
}

}  // namespace parlor::monopoly::bots
