#include "monopoly/bots/evaluation/income.hpp"

#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly::bots {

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
    return last == 0 ? endless : last - state.round;
}

}  // namespace parlor::monopoly::bots
