#include "monopoly/session/options.hpp"

#include "match/option_groups.hpp"

namespace parlor::monopoly {
namespace {

std::vector<OptionSpec> length_options() {
    return {
        {.name = "time_limit",
         .label = phrase("Time limit"),
         .help = phrase("When the time is up, the round is played out and the richest player wins. The clock "
                        "stops while the game is paused or closed."),
         .highest = 600,
         .step = 15,
         .unit = OptionUnit::minutes,
         .zero = phrase("None"),
         .unless_named = 0},
        {"round_limit", phrase("Round limit"), phrase("After this many rounds, the richest player wins."), 0,
         10'000, 5, OptionUnit::none, phrase("None")},
        {.name = "net_worth_goal",
         .label = phrase("Net worth goal"),
         .help = phrase("The first player to be worth this much at the end of a turn wins, counting cash, "
                        "deeds and buildings."),
         .highest = 1'000'000,
         .step = 500,
         .unit = OptionUnit::dollars,
         .zero = phrase("None"),
         .unless_named = 0},
        {.name = "speed_die",
         .label = phrase("Speed die"),
         .help = phrase("After their first lap, players throw a third die that moves the game along. "
                        "Everyone starts with $1,000 more."),
         .unless_named = 0},
        {"dealt_deeds", phrase("Free deeds per player"),
         phrase("Each player starts with this many deeds, dealt at random."), 0, 14, 1, OptionUnit::none,
         phrase("None")},
    };
}

std::vector<OptionSpec> money_options() {
    return {
        {"starting_cash", phrase("Starting cash"), phrase("Each player starts with this much cash."), 100,
         50'000, 100, OptionUnit::dollars},
        {.name = "salary",
         .label = phrase("Wages"),
         .help = phrase("Players collect this each time they pass the start."),
         .lowest = 50,
         .highest = 1000,
         .step = 50,
         .unit = OptionUnit::dollars,
         .unless_named = Options{}.salary},
        {.name = "jail_fine",
         .label = phrase("Jail fine"),
         .help = phrase("This is what it costs to leave jail."),
         .lowest = 10,
         .highest = 500,
         .step = 10,
         .unit = OptionUnit::dollars,
         .unless_named = Options{}.jail_fine},
        {"double_salary_on_go", phrase("Bonus for landing on start"),
         phrase("Landing right on the start square pays double wages.")},
        {"free_parking_pot", phrase("Taxes go into a pot"),
         phrase("Taxes, fines and what cards charge go into a pot. You win it by landing on the corner "
                "opposite the start.")},
    };
}

std::vector<OptionSpec> building_options() {
    return {
        {"auctions", phrase("Auctions"),
         phrase("A deed goes to auction when a player declines it, or when a bankrupt player returns it to "
                "the Bank.")},
        {.name = "first_lap_buying",
         .label = phrase("Buy on the first lap"),
         .help = phrase("Players may buy deeds from the start. Otherwise they must pass the start once "
                        "before they buy or bid."),
         .unless_named = 1},
        {"houses_per_hotel", phrase("Houses before a hotel"),
         phrase("A street needs this many houses before it can take a hotel."), 3, 4},
        {.name = "even_building",
         .label = phrase("Build evenly"),
         .help = phrase("The streets of a group rise and fall together, one building at a time. Otherwise "
                        "you may build and sell on any of them."),
         .unless_named = 1},
        {"limited_buildings", phrase("Limited buildings"),
         phrase("The Bank has only 32 houses and 12 hotels.")},
    };
}

std::vector<OptionSpec> debt_options() {
    return {
        {"rent_in_jail", phrase("Collect rent in jail"),
         phrase("Players still collect rent while they are in jail.")},
        {"card_creditor_inherits", phrase("Any creditor takes deeds"),
         phrase("If a card makes you owe a rival more than you can pay, that rival takes your deeds, just as "
                "for unpaid rent. Otherwise they go back to the Bank.")},
    };
}

}  // namespace

std::vector<OptionSpec> option_specs() {
    return in_groups({{phrase("Length"), length_options()},
                      {phrase("Money"), money_options()},
                      {phrase("Buying and building"), building_options()},
                      {phrase("Jail and debts"), debt_options()}});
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
            .free_parking_pot = toggle_option(values, "free_parking_pot"),
            .speed_die = toggle_option(values, "speed_die"),
            .time_limit = number_option(values, "time_limit"),
            .net_worth_goal = number_option(values, "net_worth_goal"),
            .salary = number_option(values, "salary"),
            .jail_fine = number_option(values, "jail_fine"),
            .first_lap_buying = toggle_option(values, "first_lap_buying"),
            .even_building = toggle_option(values, "even_building")};
}

}  // namespace parlor::monopoly
