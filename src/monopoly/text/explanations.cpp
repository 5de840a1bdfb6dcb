#include "monopoly/text/explanations.hpp"

#include <cstdint>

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
                return msg("{square}: collect {wages} when you pass, or {doubled} if you land here.",
                           {name,
                            {"wages", dollars(options.salary)},
                            {"doubled", dollars(2 * std::int64_t{options.salary})}});
            }
            return msg("{square}: collect {wages} when you pass or land here.",
                       {name, {"wages", dollars(options.salary)}});
        case SquareKind::tax: return msg("{square}: pay {amount}.", {name, {"amount", dollars(info.price)}});
        case SquareKind::jail:
            return msg(
                "{square}: visitors are free to go. Prisoners must roll doubles, use a jail card or pay "
                "{fine}.",
                {name, {"fine", dollars(options.jail_fine)}});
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
        if (info.kind == SquareKind::utility) {
            rows.push_back(
                {msg("{owned} owned", {{"owned", owned}}), msg("{times} × the roll", {{"times", rent}})});
        } else {
            rows.push_back({msg("Rent with {owned} owned", {{"owned", owned}}), dollars(rent)});
        }
    }
    return rows;
}

int row_in_force(const GameInfo& game, const TableView& state, Square deed) {
    if (!earns_rent(game.rules, state, deed)) return -1;
    const Rent rent = rent_of(game.rules, state, deed, 0);
    switch (rent.basis) {
        case Rent::Basis::bare: return 0;
        case Rent::Basis::full_group: return 1;
        case Rent::Basis::houses:
        case Rent::Basis::hotel: return state.level(deed) + 1;
        default: return rent.count - 1;
    }
}

std::array<Message, 2> small_print(const GameInfo& game, Square deed) {
    const SquareInfo& info = game.rules.board[deed];
    const Message mortgage = msg("Mortgage {loan}, to lift {repayment}",
                                 {{"loan", dollars(info.mortgage_value())},
                                  {"repayment", dollars(info.mortgage_value() + info.mortgage_fee())}});
    if (info.kind == SquareKind::street)
        return {msg("Each building costs {price}", {{"price", dollars(info.house_price)}}), mortgage};
    return {mortgage,
            info.kind == SquareKind::railroad ? msg("This is a railroad.") : msg("This is a utility.")};
}

Message deed_subtitle(const GameInfo& game, const TableView& state, Square deed) {
    const Seat owner = state.owner(deed);
    const Argument price{"price", dollars(game.rules.board[deed].price)};
    if (owner == Seat::none) return msg("Price {price}", {price});
    const Argument player{"player", game.name(owner)};
    return state.mortgaged.contains(deed) ? msg("{price} · mortgaged by {player}", {price, player})
                                          : msg("{price} · owned by {player}", {price, player});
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
