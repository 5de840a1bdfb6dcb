#include "monopoly/text/wording.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "parlor/monopoly/figures.hpp"

namespace parlor::monopoly {

std::string describe(const GameInfo& game, const TableView& state, const Bundle& bundle) {
    std::vector<std::string> items;
    for (const Square deed : bundle.deeds) {
        items.push_back(game.place(deed) + (state.mortgaged.contains(deed) ? " (mortgaged)" : ""));
    }
    if (bundle.jail_cards > 0) items.emplace_back(bundle.jail_cards == 1 ? "a jail card" : "two jail cards");
    if (bundle.cash > 0) items.push_back(dollars_text(bundle.cash));
    return items.empty() ? "nothing" : listed_text(items);
}

std::string consequences(const GameInfo& game, const TableView& state, Seat seat, const Bundle& out,
                         const Bundle& in) {
    const Board& board = game.rules.board;
    const SquareSet after = ((state.players[seat].deeds - out.deeds) | in.deeds) & board.streets;
    std::vector<std::string> groups;
    for (const SquareSet group : board.groups) {
        if (after.includes(group) && group.meets(in.deeds)) groups.push_back(game.group(group.front()).name);
    }
    std::vector<std::string> notes;
    if (const Money fees = transfer_fees(game.rules, state, in.deeds); fees > 0)
        notes.push_back(fmt::format("pays {} in mortgage fees", dollars_text(fees)));
    if (!groups.empty())
        notes.push_back("completes " +
                        (groups.size() > 2 ? counted(std::ssize(groups), "group") : listed_text(groups)));
    return notes.empty() ? "" : listed_text(notes);
}

std::string purpose(const GameInfo& game, const Payment& payment) {
    switch (payment.cause) {
        case Cause::rent: return "rent on " + game.place(payment.square);
        case Cause::tax: return game.place(payment.square);
        case Cause::jail_fine: return "the jail fine";
        case Cause::mortgage_fee: return "the 10% fee on the mortgages received";
        default: return "the card";
    }
}

std::string buildings_text(const GameInfo& game, const TableView& state, Square street) {
    const int level = state.level(street);
    if (level == game.rules.options.hotel_level()) return "a hotel";
    return level == 0 ? "no buildings" : counted(level, "house");
}

std::string buildings_between(const GameInfo& game, const TableView& fewer, const TableView& more,
                              SquareSet streets) {
    Buildings between;
    for (const Square street : streets) {
        const int levels = more.level(street) - fewer.level(street);
        if (levels <= 0) continue;
        if (more.level(street) == game.rules.options.hotel_level()) {
            ++between.hotels;
            if (fewer.level(street) > 0) between.houses += levels - 1;
        } else {
            between.houses += levels;
        }
    }
    std::vector<std::string> kinds;
    if (between.houses > 0) kinds.push_back(counted(between.houses, "house"));
    if (between.hotels > 0) kinds.push_back(counted(between.hotels, "hotel"));
    return kinds.empty() ? "" : listed_text(kinds);
}

std::string explain_square(const GameInfo& game, const TableView& state, Square square) {
    const Options& options = game.rules.options;
    const auto effect = [&]() -> std::string {
        switch (game.rules.board[square].kind) {
            case SquareKind::go:
                return options.double_salary_on_go
                           ? fmt::format("passing pays {}, and stopping here {}", dollars_text(go_salary),
                                         dollars_text(2 * std::int64_t{go_salary}))
                           : fmt::format("passing or stopping here pays {}", dollars_text(go_salary));
            case SquareKind::tax: return "pay " + dollars_text(game.rules.board[square].price);
            case SquareKind::jail:
                return fmt::format(
                    "visitors are free to go. Prisoners leave by doubles, a jail card or a {} fine",
                    dollars_text(fine_for_jail));
            case SquareKind::go_to_jail: return "straight to the cell, with no wages";
            case SquareKind::free_parking:
                return options.free_parking_pot ? "win the pot, now " + dollars_text(state.pot)
                                                : "nothing happens here";
            default: return "draw a card";
        }
    };
    return fmt::format("{}: {}.", game.place(square), effect());
}

std::string advice(const GameInfo& game, const TableView& state, const Action& action) {
    const auto terms = [&] {
        return describe(game, state, action.give) + " for " + describe(game, state, action.get);
    };
    switch (action.verb) {
        case Verb::roll: return "Roll the dice";
        case Verb::buy: return "Buy " + game.place(state.waiting_for<task::Buy>()->square);
        case Verb::decline:
            return game.rules.options.auctions ? "Put it up for auction" : "Leave it with the Bank";
        case Verb::pass: return "Pass";
        case Verb::pay_fine: return "Pay the fine";
        case Verb::use_jail_card: return "Use your jail card";
        case Verb::pay_debt: return "Pay the debt";
        case Verb::declare_bankruptcy: return "Go bankrupt";
        case Verb::accept: return "Accept the offer";
        case Verb::reject: return "Reject the offer";
        case Verb::done: return "Leave the other mortgages as they are";
        case Verb::resign: return "Resign";
        case Verb::end_turn: return "End your turn";
        case Verb::build: return "Build on " + game.place(action.square);
        case Verb::sell_building: return "Sell a building on " + game.place(action.square);
        case Verb::sell_all:
            return fmt::format("Sell every building of the {} group", game.group(action.square).name);
        case Verb::mortgage: return "Mortgage " + game.place(action.square);
        case Verb::unmortgage: return "Lift the mortgage on " + game.place(action.square);
        case Verb::bid: return "Bid " + dollars_text(action.amount);
        case Verb::offer: return fmt::format("Offer {} {}", game.name(action.to), terms());
        case Verb::counter: return "Counter with " + terms();
    }
    return {};
}

}  // namespace parlor::monopoly
