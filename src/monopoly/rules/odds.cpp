#include "monopoly/rules/odds.hpp"

#include "monopoly/rules/limits.hpp"

namespace parlor::monopoly {
namespace {

constexpr float third_double_share = 1.F / 216 / rolls_a_turn;
constexpr int rolls_to_settle = 80;

Square next_of_kind(const Board& board, Square from, SquareKind kind) {
    return (from + steps_to_next(board, from, kind)) % square_count;
}

Square destination(const Board& board, Square from, const Card& card) {
    switch (card.effect) {
        case Card::Effect::advance: return card.amount;
        case Card::Effect::next_railroad: return next_of_kind(board, from, SquareKind::railroad);
        case Card::Effect::next_utility: return next_of_kind(board, from, SquareKind::utility);
        case Card::Effect::back: return (from - card.amount + square_count) % square_count;
        case Card::Effect::go_to_jail: return jail_square;
        default: return from;
    }
}

/// Adds `share` of the tokens to wherever this square sends them. A second card is too rare to follow.
void arrive(const Board& board, Square square, float share, PerSquare<float>& shares) {
    const SquareKind kind = board[square].kind;
    if (kind == SquareKind::chance || kind == SquareKind::chest) {
        for (const Card& card : board.cards(kind == SquareKind::chance ? Deck::chance : Deck::chest)) {
            shares[destination(board, square, card)] += share / cards_per_deck;
        }
    } else {
        shares[kind == SquareKind::go_to_jail ? jail_square : square] += share;
    }
}

}  // namespace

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

PerSquare<float> next_turn_odds(const Board& board, Square from) {
    PerSquare<float> odds = board.landings;
    for (float& share : odds) share *= 1 - 1 / rolls_a_turn;
    for (int pips = 2; pips <= 12; ++pips)
        arrive(board, (from + pips) % square_count, chance_of_sum(pips), odds);
    return odds;
}

}  // namespace parlor::monopoly
