#include "monopoly/text/destinations.hpp"

#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/rules.hpp"

namespace parlor::monopoly {
namespace {

Prospect prospect_of_deed(const GameInfo& game, const TableView& state, Square deed) {
    using enum Prospect::Kind;
    const Seat owner = state.owner(deed);
    if (owner == state.turn) return {msg("You own it")};
    if (owner == Seat::none)
        return {msg("For sale at {price}", {{"price", dollars(game.rules.board[deed].price)}}), gain};
    if (!earns_rent(game.rules, state, deed)) return {msg("No rent is due")};
    const Money rent = rent_of(game.rules, state, deed, pips_of(state.dice)).amount();
    return {msg("Rent of {amount}", {{"amount", dollars(rent)}}), loss};
}

Prospect prospect_of_other_square(const GameInfo& game, const TableView& state, Square square) {
    using enum Prospect::Kind;
    const SquareInfo& info = game.rules.board[square];
    switch (info.kind) {
        case SquareKind::go: return {msg("A new lap")};
        case SquareKind::tax: return {msg("Pay {amount}", {{"amount", dollars(info.price)}}), loss};
        case SquareKind::jail: return {msg("Just visiting")};
        case SquareKind::go_to_jail: return {msg("Straight to jail"), loss};
        case SquareKind::free_parking:
            if (state.pot == 0) return {msg("Nothing happens here")};
            return {msg("A pot of {amount}", {{"amount", dollars(state.pot)}}), gain};
        default: return {msg("Draw a card")};
    }
}

}  // namespace

SquareSet destinations(const TableView& state) {
    SquareSet squares;
    if (prompt(state) != Prompt::move) return squares;
    for (const int steps : move_choices(state.dice))
        squares.insert((state.players[state.turn].square + steps) % square_count);
    return squares;
}

Action move_to(const TableView& state, Square square) {
    return {.verb = Verb::move,
            .steps = (square - state.players[state.turn].square + square_count) % square_count};
}

Prospect prospect_of(const GameInfo& game, const TableView& state, Square square) {
    const Options& options = game.rules.options;
    const bool passes_start = square < state.players[state.turn].square;
    Prospect prospect = game.rules.board[square].is_deed() ? prospect_of_deed(game, state, square)
                                                           : prospect_of_other_square(game, state, square);
    if (passes_start)
        prospect.wages = options.salary * (square == start_square && options.double_salary_on_go ? 2 : 1);
    return prospect;
}

}  // namespace parlor::monopoly
