#include "monopoly/rules/odds.hpp"

#include <algorithm>
#include <utility>

#include "monopoly/rules/limits.hpp"
#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

constexpr float third_double_share = 1.F / 216 / rolls_a_turn;
constexpr int rolls_to_settle = 80;
constexpr float chance_of_bonus = 1.F / 3;
constexpr float chance_of_triples = 3.F / 216;
constexpr int most_pips = 15;
/// The chance that a deed is a rival's and not mortgaged, at a usual table.
constexpr float chance_of_rent = 0.65F;

Square next_of_kind(const Board& board, Square from, SquareKind kind) {
    return (from + steps_to_next(board, from, kind)) % square_count;
}

/// Adds `share` of the tokens to wherever this square sends them. A second card is too rare to follow.
void arrive(const Board& board, Square square, float share, PerSquare<float>& shares) {
    const SquareKind kind = board[square].kind;
    if (kind == SquareKind::chance || kind == SquareKind::chest) {
        for (const Card& card : board.cards(kind == SquareKind::chance ? Deck::chance : Deck::chest)) {
            shares[card_destination(board, square, card)] += share / cards_per_deck;
        }
    } else {
        shares[kind == SquareKind::go_to_jail ? jail_square : square] += share;
    }
}

/// The chance that the speed die shows a number, and that the three dice have this sum without being triples.
constexpr float chance_of_three_dice(int pips) {
    float chance = pips % 3 == 0 && pips <= 9 ? -1.F / 216 : 0;
    for (int white = std::max(2, pips - 3); white <= std::min(12, pips - 1); ++white)
        chance += chance_of_sum(white) / 6;
    return chance;
}

/// The chance of a bus that is taken this far, by a player who chooses at random.
constexpr float chance_of_bus(int steps) {
    const float by_one_die = steps <= 6 ? 2.F / 6 : 0;
    return (by_one_die + (steps >= 2 && steps <= 12 ? chance_of_sum(steps) : 0)) / 3 / 6;
}

/// Adds `share` of the tokens to the deeds where a bonus move from this square may end.
void carry_on(const Board& board, Square from, float share, PerSquare<float>& shares) {
    constexpr float negligible = 1e-6F;
    Square square = from;
    while (share > negligible) {
        square = (square + 1) % square_count;
        if (!board[square].is_deed()) continue;
        shares[square] += share * chance_of_rent;
        share *= 1 - chance_of_rent;
    }
}

void add_white_roll(const Board& board, Square from, PerSquare<float>& odds) {
    for (int pips = 2; pips <= 12; ++pips)
        arrive(board, (from + pips) % square_count, chance_of_sum(pips), odds);
}

void add_speed_roll(const Rules& rules, const State& state, Seat seat, Square from, PerSquare<float>& odds) {
    const auto square_at = [&](int steps) { return (from + steps) % square_count; };
    for (int pips = 3; pips <= most_pips; ++pips)
        arrive(rules.board, square_at(pips), chance_of_three_dice(pips), odds);
    for (int pips = 2; pips <= 12; ++pips) {
        const Square first = square_at(pips);
        const float share = chance_of_sum(pips) * chance_of_bonus;
        arrive(rules.board, first, share, odds);
        const int onward = bonus_steps(rules, state, seat, first);
        if (onward > 0 && rules.board[first].kind != SquareKind::go_to_jail)
            odds[square_at(pips + onward)] += share;
    }
    std::array<Money, 13> rents{};
    for (int steps = 1; steps <= 12; ++steps)
        rents[steps] = rent_due(rules, state, seat, square_at(steps), steps);
    for (int low = 1; low <= 6; ++low) {
        for (int high = low; high <= 6; ++high) {
            const int steps =
                std::ranges::min({low + high, high, low}, {}, [&](int choice) { return rents[choice]; });
            arrive(rules.board, square_at(steps), (low == high ? 1.F : 2.F) / 216, odds);
        }
    }
}

void add_roll(const Rules& rules, const State& state, Seat seat, Square from, PerSquare<float>& odds) {
    if (state.players[seat].speed_die && !state.players[seat].in_jail) {
        add_speed_roll(rules, state, seat, from, odds);
    } else {
        add_white_roll(rules.board, from, odds);
    }
}

}  // namespace

Square card_destination(const Board& board, Square from, const Card& card) {
    switch (card.effect) {
        case Card::Effect::advance: return card.amount;
        case Card::Effect::next_railroad: return next_of_kind(board, from, SquareKind::railroad);
        case Card::Effect::next_utility: return next_of_kind(board, from, SquareKind::utility);
        case Card::Effect::back: return (from - card.amount + square_count) % square_count;
        case Card::Effect::go_to_jail: return jail_square;
        default: return from;
    }
}

PerSquare<float> landing_odds(const Board& board) {
    PerSquare<float> shares;
    shares.fill(rolls_a_turn / square_count);
    for (int roll = 0; roll < rolls_to_settle; ++roll) {
        PerSquare<float> next{};
        next[jail_square] = rolls_a_turn * third_double_share;
        for (Square square = 0; square < square_count; ++square) {
            float arriving = 0;
            for (int pips = 2; pips <= 12; ++pips) {
                arriving += shares[(square - pips + square_count) % square_count] * chance_of_sum(pips);
            }
            arrive(board, square, arriving * (1 - third_double_share), next);
        }
        shares = next;
    }
    return shares;
}

PerSquare<float> speed_landing_odds(const Board& board) {
    std::array<float, most_pips + 1> without_bonus{};
    for (int steps = 1; steps <= most_pips; ++steps)
        without_bonus[steps] = chance_of_three_dice(steps) + chance_of_bus(steps);
    PerSquare<float> ends;
    ends.fill(rolls_a_turn / square_count);
    PerSquare<float> stops{};
    for (int roll = 0; roll < rolls_to_settle / 2; ++roll) {
        PerSquare<float> next{};
        next[jail_square] = rolls_a_turn * third_double_share;
        stops = {};
        float visitors = 0;
        for (Square square = 0; square < square_count; ++square) {
            float staying = rolls_a_turn * chance_of_triples / square_count;
            float going_on = 0;
            for (int steps = 1; steps <= most_pips; ++steps) {
                const float share = ends[(square - steps + square_count) % square_count];
                staying += share * without_bonus[steps];
                if (steps >= 2 && steps <= 12) going_on += share * chance_of_sum(steps) * chance_of_bonus;
            }
            arrive(board, square, staying * (1 - third_double_share), next);
            going_on *= 1 - third_double_share;
            arrive(board, square, going_on, stops);
            if (square == jail_square) visitors = going_on;
        }
        // Prisoners make no bonus move.
        next[jail_square] += std::exchange(stops[jail_square], visitors) - visitors;
        for (Square square = 0; square < square_count; ++square) carry_on(board, square, stops[square], next);
        ends = next;
    }
    for (Square square = 0; square < square_count; ++square) ends[square] += stops[square];
    return ends;
}

PerSquare<float> next_roll_odds(const Rules& rules, const State& state, Seat seat, Square from) {
    PerSquare<float> odds{};
    add_roll(rules, state, seat, from, odds);
    return odds;
}

PerSquare<float> next_turn_odds(const Rules& rules, const State& state, Seat seat) {
    PerSquare<float> odds = rules.landings();
    for (float& share : odds) share *= 1 - 1 / rolls_a_turn;
    add_roll(rules, state, seat, state.players[seat].square, odds);
    return odds;
}

}  // namespace parlor::monopoly
