#include "monopoly/session/options.hpp"

namespace parlor::monopoly {

std::vector<OptionSpec> option_specs() {
    return {
        {"starting_cash", phrase("Starting cash"), phrase("Each player starts with this much cash."), 100,
         50'000, 100, OptionUnit::dollars},
        {"houses_per_hotel", phrase("Houses before a hotel"),
         phrase("Every street of a group needs this many houses before you can build a hotel."), 3, 4},
        {"dealt_deeds", phrase("Free deeds per player"),
         phrase("Each player starts with this many deeds, dealt at random."), 0, 14, 1, OptionUnit::none,
         phrase("None")},
        {"round_limit", phrase("Round limit"), phrase("After this many rounds, the richest player wins."), 0,
         10'000, 5, OptionUnit::none, phrase("None")},
        {"auctions", phrase("Auctions"),
         phrase("A deed goes to auction when a player declines it, or when a bankrupt player returns it to "
                "the Bank.")},
        {"limited_buildings", phrase("Limited buildings"),
         phrase("The Bank has only 32 houses and 12 hotels.")},
        {"rent_in_jail", phrase("Collect rent in jail"),
         phrase("Players still collect rent while they are in jail.")},
        {"card_creditor_inherits", phrase("Any creditor takes deeds"),
         phrase("If a card makes you owe a rival more than you can pay, that rival takes your deeds, just as "
                "for unpaid rent. Otherwise they go back to the Bank.")},
        {"double_salary_on_go", phrase("Bonus for landing on start"),
         phrase("Landing right on the start square pays $400 instead of $200.")},
        {"free_parking_pot", phrase("Taxes go into a pot"),
         phrase("Taxes, fines and what cards charge go into a pot. You win it by landing on the corner "
                "opposite the start.")},
    };
}

Options to_options(const OptionValues& values) {
    return {.houses_per_hotel = number_option(values, "houses_per_hotel"),
            .auctions = toggle_option(values, "auctions"),
            .card_creditor_inherits = toggle_option(values, "card_creditor_inherits"),
            .dealt_deeds = number_option(values, "dealt_deeds"),
            .round_limit = number_option(values, "round_limit"),
            .starting_cash = number_option(values, "starting_cash"),
            .limited_buildings = toggle_option(values, "limited_buildings"),
            .rent_in_jail = toggle_option(values, "rent_in_jail"),
            .double_salary_on_go = toggle_option(values, "double_salary_on_go"),
            .free_parking_pot = toggle_option(values, "free_parking_pot")};
}

}  // namespace parlor::monopoly
