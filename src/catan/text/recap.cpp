#include "catan/text/recap.hpp"

#include <vector>

#include "catan/text/words.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {
namespace {

std::vector<Message> new_pieces(const Player& was, const Player& is) {
    std::vector<Message> pieces;
    if (const int more = is.roads.size() - was.roads.size(); more > 0) pieces.push_back(count_of_roads(more));
    if (const int more = is.buildings().size() - was.buildings().size(); more > 0)
        pieces.push_back(count_of_settlements(more));
    if (const int more = is.cities.size() - was.cities.size(); more > 0)
        pieces.push_back(count_of_cities(more));
    return pieces;
}

std::vector<Message> changed_holdings(const Theme& theme, const PublicState& before, const PublicState& now,
                                      Seat seat) {
    const Player& was = before.players[seat];
    const Player& is = now.players[seat];
    std::vector<Message> holdings;
    if (const int shown = public_points(now, seat); shown != public_points(before, seat))
        holdings.push_back(msg_n("{count} point showing", "{count} points showing", shown));
    if (const int more = is.development_count - was.development_count; more > 0)
        holdings.push_back(msg_n("{count} more {deck} card", "{count} more {deck} cards", more,
                                 {{"deck", deck_name(theme)}}));
    return holdings;
}

}  // namespace

Message changes_of(const GameInfo& game, const PublicState& before, const PublicState& now, Seat seat) {
    const Theme& theme = game.theme;
    const std::string& player = game.name(seat);
    const Player& was = before.players[seat];
    const Player& is = now.players[seat];
    std::vector<Message> changes;
    if (const std::vector<Message> pieces = new_pieces(was, is); !pieces.empty())
        changes.push_back(msg("{player} built {pieces}.", {{"player", player}, {"pieces", listed(pieces)}}));
    if (is.knights > was.knights)
        changes.push_back(msg("{player} played {card}.",
                              {{"player", player}, {"card", card_name(theme, Development::knight)}}));
    const auto compare_holders = [&](Award award, Seat held, Seat holds) {
        const Message name = award_name(theme, award);
        if (holds == seat && held != seat)
            changes.push_back(msg("{player} took the {award}.", {{"player", player}, {"award", name}}));
        if (held == seat && holds != seat)
            changes.push_back(msg("{player} lost the {award}.", {{"player", player}, {"award", name}}));
    };
    compare_holders(Award::longest_road, before.longest_road, now.longest_road);
    compare_holders(Award::largest_army, before.largest_army, now.largest_army);
    const Options& options = game.rules.options;
    if ((protected_seats(options, before) - protected_seats(options, now)).contains(seat))
        changes.push_back(msg("{player} is no longer safe from the {robber}.",
                              {{"player", player}, {"robber", robber_name(theme)}}));
    if (now.robber != before.robber && game.rules.island[now.robber].yields() &&
        game.grid().hexes_at(is.buildings()).contains(now.robber))
        changes.push_back(
            msg("The {robber} now blocks {player}.", {{"robber", robber_name(theme)}, {"player", player}}));
    if (const std::vector<Message> holdings = changed_holdings(theme, before, now, seat); !holdings.empty()) {
        // Translators: {holdings} is a list such as "4 points showing and 1 more Fortune card".
        changes.push_back(
            msg("{player} now has {holdings}.", {{"player", player}, {"holdings", listed(holdings)}}));
    }
    return sentences(changes);
}

}  // namespace parlor::catan
