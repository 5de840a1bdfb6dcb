#include "catan/text/recap.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "parlor/catan/figures.hpp"

namespace parlor::catan {

std::vector<std::string> changes_of(const GameInfo& game, const PublicState& before, const PublicState& now,
                                    Seat seat) {
    const Player& was = before.players[seat];
    const Player& is = now.players[seat];
    std::vector<std::string> pieces;
    const auto count = [&](int built, std::string_view one, std::string_view many = {}) {
        if (built > 0) pieces.push_back(built == 1 ? fmt::format("a {}", one) : counted(built, one, many));
    };
    count(is.roads.size() - was.roads.size(), "road");
    count(is.buildings().size() - was.buildings().size(), "settlement");
    count(is.cities.size() - was.cities.size(), "city", "cities");

    std::vector<std::string> changes;
    if (!pieces.empty()) changes.push_back("built " + listed_text(pieces));
    if (is.knights > was.knights) changes.push_back("played a " + game.theme.cards[Development::knight].name);
    if (const int more = is.development_count - was.development_count; more > 0)
        changes.push_back("holds " + counted(more, fmt::format("more {} card", game.theme.deck)));
    const auto award = [&](Award which, Seat held, Seat holds) {
        if ((held == seat) != (holds == seat))
            changes.push_back(
                fmt::format("{} the {}", holds == seat ? "took" : "lost", game.theme.awards[which]));
    };
    award(Award::longest_road, before.longest_road, now.longest_road);
    award(Award::largest_army, before.largest_army, now.largest_army);
    if (now.robber != before.robber && hexes_at(is.buildings()).contains(now.robber))
        changes.push_back("is blocked by the " + game.theme.robber);
    if (public_points(now, seat) != public_points(before, seat))
        changes.push_back("shows " + counted(public_points(now, seat), "point"));
    if (is.hand_size != was.hand_size)
        changes.push_back(fmt::format("went from {} to {}", was.hand_size, counted(is.hand_size, "card")));
    return changes;
}

}  // namespace parlor::catan
