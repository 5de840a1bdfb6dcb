#include "monopoly/text/recap.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "monopoly/text/wording.hpp"

namespace parlor::monopoly {
namespace {

std::string named(const GameInfo& game, SquareSet deeds) {
    if (deeds.size() > 2) return counted(deeds.size(), "deed");
    std::vector<std::string> names;
    for (const Square deed : deeds) names.push_back(game.place(deed));
    return listed_text(names);
}

}  // namespace

std::vector<std::string> changes_of(const GameInfo& game, const TableView& before, const TableView& now,
                                    Seat seat) {
    const Player& was = before.players[seat];
    const Player& is = now.players[seat];
    if (was.bankrupt()) return {};
    if (is.bankrupt()) return {"went out of the game"};

    std::vector<std::string> changes;
    const auto note = [&](std::string_view verb, SquareSet deeds) {
        if (!deeds.empty()) changes.push_back(fmt::format("{} {}", verb, named(game, deeds)));
    };
    note("got", is.deeds - was.deeds);
    note("gave up", was.deeds - is.deeds);
    for (const SquareSet group : game.rules.board.groups) {
        // Only a bare group changes hands, so each owner's part starts or ends with nothing built.
        const TableView bare{};
        const TableView& first = was.deeds.includes(group) ? before : bare;
        const TableView& last = is.deeds.includes(group) ? now : bare;
        const std::string& name = game.group(*group.begin()).name;
        if (is.deeds.includes(group) && !was.deeds.includes(group))
            changes.push_back(fmt::format("completed {}", name));
        if (const std::string built = buildings_between(game, first, last, group); !built.empty())
            changes.push_back(fmt::format("built {} on {}", built, name));
        if (const std::string sold = buildings_between(game, last, first, group); !sold.empty())
            changes.push_back(fmt::format("sold {} on {}", sold, name));
    }
    note("mortgaged", is.deeds & (now.mortgaged - before.mortgaged));
    note("lifted the mortgage on", is.deeds & (before.mortgaged - now.mortgaged));
    if (is.in_jail != was.in_jail) changes.emplace_back(is.in_jail ? "went to jail" : "left jail");
    if (const Money gain = is.cash - was.cash; gain != 0)
        changes.push_back(fmt::format("is {} {}", dollars_text(std::abs(gain)), gain > 0 ? "up" : "down"));
    return changes;
}

}  // namespace parlor::monopoly
