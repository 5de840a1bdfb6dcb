#include "monopoly/session/options.hpp"

namespace parlor::monopoly {

std::vector<OptionSpec> option_specs() {
    return {
        {"starting_cash", phrase("Starting cash"), phrase("What each player begins with."), 100, 50'000, 100,
         true},
        {"houses_per_hotel", phrase("Houses before a hotel"),
         phrase("How many houses every street of a group needs before it takes a hotel."), 3, 4},
        {"dealt_deeds", phrase("Deeds dealt to each"),
         phrase("Random deeds given free to each player at the start."), 0, 14, 1, false, phrase("None")},
        {"round_limit", phrase("Round limit"), phrase("After this many rounds, the richest player wins."), 0,
         10'000, 5, false, phrase("None")},
        {"auctions", phrase("Auctions"),
         phrase("A deed that is declined, or that a bankrupt returns to the Bank, is auctioned.")},
        {"limited_buildings", phrase("Limited buildings"),
         phrase("The Bank has only 32 houses and 12 hotels.")},
        {"rent_in_jail", phrase("Rent while in jail"), phrase("A jailed owner still collects rent.")},
        {"card_creditor_inherits", phrase("Deeds follow card debts"),
         phrase("A player who bankrupts another through a card takes the deeds as well as the cash.")},
        {"double_salary_on_go", phrase("Double wages on the start"),
         phrase("Ending a move on the start square pays $400 instead of $200.")},
        {"free_parking_pot", phrase("Pot of taxes and fines"),
         phrase(
             "Taxes, fines and card payments go to a pot, won by landing on the corner opposite the start.")},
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
