#include "monopoly/text/explanations.hpp"

#include <cstdint>
#include <iterator>

#include "monopoly/text/items.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {

Message explain_square(const GameInfo& game, const TableView& state, Square square) {
    const SquareInfo& info = game.rules.board[square];
    PARLOR_ASSERT(!info.is_deed());
    const Options& options = game.rules.options;
    const Argument name{"square", game.square_name(square)};
    switch (info.kind) {
        case SquareKind::go:
            if (options.double_salary_on_go) {
                return msg(
                    "{square}: collect {wages} when you pass, or {doubled} if you land here.",
                    {name, {"wages", dollars(go_salary)}, {"doubled", dollars(2 * std::int64_t{go_salary})}});
            }
            return msg("{square}: collect {wages} when you pass or land here.",
                       {name, {"wages", dollars(go_salary)}});
        case SquareKind::tax: return msg("{square}: pay {amount}.", {name, {"amount", dollars(info.price)}});
        case SquareKind::jail:
            return msg(
                "{square}: visitors are free to go. Prisoners must roll doubles, use a jail card or pay "
                "{fine}.",
                {name, {"fine", dollars(fine_for_jail)}});
        case SquareKind::go_to_jail:
            return msg("{square}: go straight to jail, and collect no wages.", {name});
        case SquareKind::free_parking:
            return options.free_parking_pot ? msg("{square}: win the pot, which now holds {amount}.",
                                                  {name, {"amount", dollars(state.pot)}})
                                            : msg("{square}: nothing happens here.", {name});
        default: return msg("{square}: draw a card.", {name});
    }
}

std::vector<DeedRow> rent_rows(const GameInfo& game, Square deed) {
    const SquareInfo& info = game.rules.board[deed];
    PARLOR_ASSERT(info.is_deed());
    std::vector<DeedRow> rows;
    if (info.kind == SquareKind::street) {
        rows = {{msg("Rent"), dollars(info.rent[0])},
                {msg("With the whole group"), dollars(2 * std::int64_t{info.rent[0]})}};
        for (int houses = 1; houses <= game.rules.options.houses_per_hotel; ++houses)
            rows.push_back(
                {msg_n("With {count} house", "With {count} houses", houses), dollars(info.rent.at(houses))});
        rows.push_back({msg("With a hotel"), dollars(info.rent.back())});
        return rows;
    }
    for (int owned = 1; owned <= game.rules.board.group_of(deed).size(); ++owned) {
        const Money rent = info.rent.at(owned - 1);
        rows.push_back({msg("Rent with {owned} owned", {{"owned", owned}}),
                        info.kind == SquareKind::utility ? msg("{times} × the roll", {{"times", rent}})
                                                         : dollars(rent)});
    }
    return rows;
}

std::vector<DeedRow> cost_rows(const GameInfo& game, Square deed) {
    const SquareInfo& info = game.rules.board[deed];
    std::vector<DeedRow> rows;
    if (info.kind == SquareKind::street)
        rows.push_back({msg("Each house or hotel"), dollars(info.house_price)});
    // Translators: A deed's card shows what a mortgage brings, and then what it costs to lift it.
    rows.push_back(
        {msg("Mortgage / to lift it"),
         msg("{loan} / {repayment}", {{"loan", dollars(info.mortgage_value())},
                                      {"repayment", dollars(info.mortgage_value() + info.mortgage_fee())}})});
    return rows;
}

Message deed_subtitle(const GameInfo& game, const TableView& state, Square deed) {
    const Seat owner = state.owner(deed);
    const Argument group{"group", game.group_name(deed)};
    const Argument price{"price", dollars(game.rules.board[deed].price)};
    if (owner == Seat::none) return msg("{group} · price {price}", {group, price});
    const Argument player{"player", game.name(owner)};
    return state.mortgaged.contains(deed)
               ? msg("{group} · mortgaged by {player}", {group, player})
               : msg("{group} · {price} · owned by {player}", {group, price, player});
}

Message explain_trade(const GameInfo& game, const TableView& state, const Offer& offer,
                      const Message& player) {
    const Board& board = game.rules.board;
    const SquareSet held =
        ((state.players[offer.from].deeds - offer.give.deeds) | offer.get.deeds) & board.streets;
    std::vector<Message> completed;
    for (const SquareSet group : board.groups) {
        if (held.includes(group) && group.meets(offer.get.deeds))
            completed.push_back(game.group_name(group.front()));
    }
    const Money fees = transfer_fees(game.rules, state, offer.get.deeds);
    const Argument name{"player", player};
    const Argument amount{"amount", dollars(fees)};
    const std::int64_t count = std::ssize(completed);
    if (count == 0)
        return fees == 0 ? Message{} : msg("{player} pays {amount} in mortgage fees.", {name, amount});

    constexpr int most_named = 2;
    if (count > most_named) {
        return fees == 0 ? msg_n("{player} completes {count} group.", "{player} completes {count} groups.",
                                 count, {name})
                         : msg_n("{player} pays {amount} in mortgage fees and completes {count} group.",
                                 "{player} pays {amount} in mortgage fees and completes {count} groups.",
                                 count, {name, amount});
    }
    const Argument groups{"groups", listed(completed)};
    return fees == 0 ? msg_n("{player} completes the {groups} group.",
                             "{player} completes the {groups} groups.", count, {name, groups})
                     : msg_n("{player} pays {amount} in mortgage fees and completes the {groups} group.",
                             "{player} pays {amount} in mortgage fees and completes the {groups} groups.",
                             count, {name, amount, groups});
}

Message explain_raising(const GameInfo& game, const TableView& state, const std::vector<Action>& plan) {
    std::vector<Message> mortgaged;
    TableView after = state;
    for (const Action& action : plan) {
        if (action.verb == Verb::mortgage) mortgaged.push_back(game.square_name(action.square));
        if (action.verb == Verb::sell_building) --after.levels.at(action.square);
        if (action.verb == Verb::sell_all) {
            for (const Square street : game.rules.board.group_of(action.square)) after.levels.at(street) = 0;
        }
    }
    const Argument buildings{"buildings",
                             list_buildings_between(game, after, state, game.rules.board.streets)};
    const Argument deeds{"deeds", listed(mortgaged)};
    if (buildings.value.empty())
        return mortgaged.empty() ? Message{} : msg("This mortgages {deeds}.", {deeds});
    return mortgaged.empty() ? msg("This sells {buildings}.", {buildings})
                             : msg("This sells {buildings}, and mortgages {deeds}.", {buildings, deeds});
}

}  // namespace parlor::monopoly
