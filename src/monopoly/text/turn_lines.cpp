#include "monopoly/text/turn_lines.hpp"

#include "parlor/monopoly/figures.hpp"
#include "parlor/monopoly/speed_die.hpp"
#include "seats/stalemate.hpp"

namespace parlor::monopoly {
namespace {

Message dice_thrown(const Argument& player, Roll roll) {
    const Argument first{"first", int{roll.first}};
    const Argument second{"second", int{roll.second}};
    switch (speed_of(roll)) {
        case Speed::none: return msg("{player} rolls {first} and {second}.", {player, first, second});
        case Speed::bus: return msg("{player} rolls {first}, {second} and the bus.", {player, first, second});
        case Speed::bonus:
            return msg("{player} rolls {first}, {second} and a bonus move.", {player, first, second});
        default:
            return msg("{player} rolls {first}, {second} and {third}.",
                       {player, first, second, {"third", int{roll.third}}});
    }
}

Message ordinary_move(const Arguments& move, bool backwards, bool own) {
    if (backwards) {
        return own ? msg("{player} goes back to {square}, which they own.", move)
                   : msg("{player} goes back to {square}.", move);
    }
    return own ? msg("{player} lands on {square}, which they own.", move)
               : msg("{player} lands on {square}.", move);
}

/// Only bots are stopped for a stalemate, and only in a game that no round limit will end.
bool ended_in_stalemate(const GameInfo& game, const TableView& state) {
    for (const Seat seat : game.seating.everyone()) {
        if (state.playing(seat) && game.seating[seat].controller == human) return false;
    }
    return game.rules.options.round_limit == 0 && state.round > stalemate_rounds;
}

}  // namespace

Message roll_line(const GameInfo& game, const event::Rolled& rolled) {
    const Argument player{"player", game.name(rolled.seat)};
    const Roll roll = rolled.roll;
    if (rolled.for_utility) {
        return msg("{player} rolls {first} and {second} to set the rent.",
                   {player, {"first", int{roll.first}}, {"second", int{roll.second}}});
    }
    if (!roll.doubles()) return dice_thrown(player, roll);
    return sentences({dice_thrown(player, roll), is_triples(roll) ? msg("Triples!") : msg("Doubles!")});
}

Message move_line(const GameInfo& game, const event::Moved& moved, const TableView& after) {
    using By = event::Moved::By;
    const Square square = after.players[moved.seat].square;
    const Argument player{"player", game.name(moved.seat)};
    const Arguments move{player, {"square", game.square_name(square)}};
    if (square == jail_square) return msg("{player} is just visiting the jail.", {player});
    switch (moved.by) {
        case By::bus: return msg("{player} takes the bus to {square}.", move);
        case By::triples: return msg("{player} chooses to go to {square}.", move);
        case By::bonus:
            return after.owner(square) == Seat::none
                       ? msg("The bonus takes {player} on to {square}, the next deed for sale.", move)
                       : msg("The bonus takes {player} on to {square}, the next deed where rent is due.",
                             move);
        default: return ordinary_move(move, moved.steps < 0, after.owner(square) == moved.seat);
    }
}

Message first_lap_line(const GameInfo& game, Seat seat) {
    const Options& options = game.rules.options;
    const Argument player{"player", game.name(seat)};
    if (!options.speed_die)
        return msg("{player} has finished the first lap, and may now buy deeds.", {player});
    return options.first_lap_buying
               ? msg("{player} has finished the first lap, and now throws the speed die.", {player})
               : msg("{player} has finished the first lap, and may now buy deeds and throw the speed die.",
                     {player});
}

Message ending_line(const GameInfo& game, const event::GameOver& over, const TableView& after) {
    using By = event::GameOver::By;
    const Argument player{"player", game.name(over.winner)};
    const Argument amount{"amount", dollars(net_worth(game.rules, after, over.winner))};
    switch (over.by) {
        case By::last_player: return msg("{player} is the last player left, and wins!", {player});
        case By::round_limit:
        case By::time_limit:
            return msg("{player} is the richest after the last round, and wins with a net worth of {amount}!",
                       {player, amount});
        case By::net_worth_goal:
            return msg("{player} reaches the goal of {goal}, and wins with a net worth of {amount}!",
                       {player, amount, {"goal", dollars(game.rules.options.net_worth_goal)}});
        case By::agreement: break;
    }
    return ended_in_stalemate(game, after) ? msg("{player} is the richest when the stalemate is stopped, and "
                                                 "wins with a net worth of {amount}!",
                                                 {player, amount})
                                           : msg("{player} is the richest when the game is ended early, and "
                                                 "wins with a net worth of {amount}!",
                                                 {player, amount});
}

}  // namespace parlor::monopoly
