#include "monopoly/session/options.hpp"

namespace parlor::monopoly {

std::vector<OptionSpec> option_specs() {
    return {
        {"starting_cash", "Starting cash", "What each player begins with.", 100, 50'000, 100, "$"},
        {"houses_per_hotel", "Houses before a hotel",
         "How many houses every street of a group needs before it takes a hotel.", 3, 4},
        {"dealt_deeds", "Deeds dealt to each", "Random deeds given free to each player at the start.", 0, 14,
         1, "", "None"},
        {"round_limit", "Round limit", "After this many rounds, the richest player wins.", 0, 10'000, 5, "",
         "None"},
        {"auctions", "Auctions",
         "A deed that is declined, or that a bankrupt returns to the Bank, is auctioned."},
        {"limited_buildings", "Limited buildings", "The Bank has only 32 houses and 12 hotels."},
        {"rent_in_jail", "Rent while in jail", "A jailed owner still collects rent."},
        {"card_creditor_inherits", "Card debts inherit",
         "A player who bankrupts another through a card takes the deeds as well as the cash."},
        {"double_salary_on_go", "Double wages on the start",
         "Ending a move on the start square pays $400 instead of $200."},
        {"free_parking_pot", "Pot of taxes and fines",
         "Taxes, fines and card payments go to a pot, won by landing on the corner opposite the start."},
    };
}

Options to_options(const OptionValues& values) {
    return {.houses_per_hotel = values.at("houses_per_hotel"),
            .auctions = values.at("auctions") != 0,
            .card_creditor_inherits = values.at("card_creditor_inherits") != 0,
            .dealt_deeds = values.at("dealt_deeds"),
            .round_limit = values.at("round_limit"),
            .starting_cash = values.at("starting_cash"),
            .limited_buildings = values.at("limited_buildings") != 0,
            .rent_in_jail = values.at("rent_in_jail") != 0,
            .double_salary_on_go = values.at("double_salary_on_go") != 0,
            .free_parking_pot = values.at("free_parking_pot") != 0};
}

}  // namespace parlor::monopoly
