#include "catan/text/standing.hpp"

#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {

Seat partner_in(const PublicState& state) {
    if (!has_partners(state.seats) || state.opening || state.winner != Seat::none) return Seat::none;
    return partner_of(state.roller(), state.seats);
}

bool is_protected(const GameInfo& game, const PublicState& state, Seat seat) {
    return !state.opening && state.winner == Seat::none &&
           protected_seats(game.rules.options, state).contains(seat);
}

Message roles_of(const GameInfo& game, const PublicState& state, Seat seat) {
    const Seat partner = partner_in(state);
    Message pairing;
    if (partner != Seat::none && seat == state.roller()) pairing = msg("Has the dice.");
    if (seat == partner) pairing = msg("Plays after the roller, as partner, without a roll.");
    if (!is_protected(game, state, seat)) return pairing;
    return sentences({pairing, msg("Safe from the {robber} with no more than {points} showing.",
                                   {{"robber", robber_name(game.theme)},
                                    {"points", count_of_points(most_protected_points)}})});
}

Score score_of(const GameInfo& game, const PublicState& state, Seat seat, const std::optional<Hand>& hand) {
    constexpr int points_near_a_win = 2;
    const int goal = game.rules.options.points_to_win;
    const int open = public_points(state, seat);
    const int all = points(state, seat, hand.value_or(Hand{}));
    // Translators: the points that everyone sees, and then those that are hidden in the hand.
    return {all == open ? number(open)
                        : msg_in("score", "{points} (+{hidden})", {{"points", open}, {"hidden", all - open}}),
            msg_n("{points} of {count} point", "{points} of {count} points", goal, {{"points", all}}),
            all + points_near_a_win >= goal};
}

Message worth_of_victim(const PublicState& state, Seat victim) {
    return msg_n("{points}, {count} card", "{points}, {count} cards", state.players[victim].hand_size,
                 {{"points", count_of_points(public_points(state, victim))}});
}

}  // namespace parlor::catan
