#include "catan/text/protection.hpp"

#include <vector>

#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {

Message who_is_protected_at(const GameInfo& game, const PublicState& state, Hex hex) {
    std::vector<Message> players;
    for (const Seat seat : protected_seats(game.rules.options, state)) {
        if (state.players[seat].buildings().meets(game.grid()[hex].corners))
            players.push_back(verbatim(game.name(seat)));
    }
    if (players.empty()) return {};
    // Translators: {points} is "2 points".
    return msg_n("{players} has no more than {points} showing, and so is safe from the {robber}.",
                 "{players} have no more than {points} showing, and so are safe from the {robber}.",
                 std::ssize(players),
                 {{"players", listed(players)},
                  {"points", count_of_points(most_protected_points)},
                  {"robber", robber_name(game.theme)}});
}

Message limits_on_robber(const GameInfo& game, const PublicState& state) {
    if (protected_seats(game.rules.options, state).empty()) return {};
    const HexSet sites = robber_sites(game.rules, state);
    if (sites == HexSet{state.robber})
        return msg("Every other hex is protected, so choose the one where the {robber} stands.",
                   {{"robber", robber_name(game.theme)}});
    if (sites.contains(state.robber) || !who_is_protected_at(game, state, sites.front()).empty())
        return msg("Every hex that it could go to is protected, so choose a desert.");
    return msg("Choose a glowing hex to block. Players with {points} or fewer are protected.",
               {{"points", count_of_points(most_protected_points)}});
}

}  // namespace parlor::catan
