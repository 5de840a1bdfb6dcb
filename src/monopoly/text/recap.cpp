#include "monopoly/text/recap.hpp"

#include <iterator>
#include <vector>

#include "monopoly/text/items.hpp"

namespace parlor::monopoly {

Message recap_of(const GameInfo& game, const TableView& before, const TableView& now, Seat seat) {
    const Player& was = before.players[seat];
    const Player& is = now.players[seat];
    const Argument player{"player", game.name(seat)};
    if (was.bankrupt()) return {};
    if (is.bankrupt()) return msg("{player} went out of the game.", {player});

    const auto with_deeds = [&](SquareSet deeds) {
        return Arguments{player, {"deeds", list_bundle_briefly(game.edition.theme, {.deeds = deeds})}};
    };
    std::vector<Message> changes;
    if (const SquareSet got = is.deeds - was.deeds; !got.empty())
        changes.push_back(msg("{player} got {deeds}.", with_deeds(got)));
    if (const SquareSet lost = was.deeds - is.deeds; !lost.empty())
        changes.push_back(msg("{player} gave up {deeds}.", with_deeds(lost)));
    std::vector<Message> completed;
    for (const SquareSet group : game.rules.board.groups) {
        if (is.deeds.includes(group) && !was.deeds.includes(group))
            completed.push_back(game.group_name(group.front()));
    }
    if (!completed.empty()) {
        changes.push_back(msg_n("{player} completed the {groups} group.",
                                "{player} completed the {groups} groups.", std::ssize(completed),
                                {player, {"groups", listed(completed)}}));
    }
    for (const SquareSet group : game.rules.board.groups) {
        // Only a bare group changes hands, so each owner's part starts or ends with nothing built.
        const TableView bare{};
        const TableView& first = was.deeds.includes(group) ? before : bare;
        const TableView& last = is.deeds.includes(group) ? now : bare;
        const Argument name{"group", game.group_name(group.front())};
        if (const Message built = list_buildings_between(game, first, last, group); !built.empty())
            changes.push_back(
                msg("{player} built {buildings} on {group}.", {player, {"buildings", built}, name}));
        if (const Message sold = list_buildings_between(game, last, first, group); !sold.empty())
            changes.push_back(
                msg("{player} sold {buildings} on {group}.", {player, {"buildings", sold}, name}));
    }
    if (const SquareSet mortgaged = is.deeds & (now.mortgaged - before.mortgaged); !mortgaged.empty())
        changes.push_back(msg("{player} mortgaged {deeds}.", with_deeds(mortgaged)));
    if (const SquareSet lifted = is.deeds & (before.mortgaged - now.mortgaged); !lifted.empty()) {
        changes.push_back(msg_n("{player} lifted the mortgage on {deeds}.",
                                "{player} lifted the mortgages on {deeds}.", lifted.size(),
                                with_deeds(lifted)));
    }
    if (is.first_lap != was.first_lap || is.speed_die != was.speed_die)
        changes.push_back(msg("{player} finished the first lap.", {player}));
    if (is.in_jail != was.in_jail)
        changes.push_back(is.in_jail ? msg("{player} went to jail.", {player})
                                     : msg("{player} left jail.", {player}));
    if (is.cash > was.cash)
        changes.push_back(msg("{player} is {amount} up.", {player, {"amount", dollars(is.cash - was.cash)}}));
    if (is.cash < was.cash)
        changes.push_back(
            msg("{player} is {amount} down.", {player, {"amount", dollars(was.cash - is.cash)}}));
    return sentences(changes);
}

}  // namespace parlor::monopoly
