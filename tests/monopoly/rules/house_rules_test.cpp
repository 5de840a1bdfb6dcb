// Six seats, the time limit, the goal of net worth, and the house rules.
#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

event::GameOver::By ending_of(const Scenario& game) {
    return std::get<event::GameOver>(game.history().back().event).by;
}

}  // namespace

TEST_CASE("five and six players have the same cash and the same stock of buildings, and all take turns") {
    const int seats = GENERATE(5, 6);
    Scenario game{{.seats = seats}};
    CHECK((game.state().bank_houses == 32 && game.state().bank_hotels == 12));
    for (const Seat seat : SeatSet::first(seats)) {
        CHECK(game.cash(seat) == 1500);
        CHECK(game.asks(seat, Prompt::roll));
        game.idle_turn();
    }
    CHECK(game.state().round == 2);
}

TEST_CASE("the deepest run of interruptions fits at six seats") {
    Scenario game{{.seats = 6,
                   .options = {.card_creditor_inherits = true, .speed_die = true},
                   .cash = {{ann, 0}, {bob, 0}},
                   .squares = {{ann, 10}},
                   .deeds = {{ann, {1}}, {bob, {39}}, {cat, {3}}},
                   .mortgaged = {1, 3, 39},
                   .lapped = {ann}}};
    game.roll(3, 4, Speed::bonus);
    game.draw("collect_each_50");
    game.act(Verb::declare_bankruptcy);
    REQUIRE(game.asks(ann, Prompt::debt));
    game.trade(cat, {.deeds = {1}}, {.cash = 100, .deeds = {3}});
    game.act(Verb::done);
    game.act(Verb::pay_debt);
    game.act(Verb::done);
    CHECK(game.cash(ann) == 100 - 3 - 20 + 4 * 50);
    CHECK(game.square(ann) == 18);
}

TEST_CASE("when time is called during an auction, it and the round are finished, and then scored") {
    Scenario game{{.seats = 3, .options = {.auctions = true, .time_limit = 30}, .round = 7}};
    game.land_on(39);
    game.act(Verb::decline);
    game.act(Verb::pass);
    game.call_time();
    game.call_time();
    CHECK(game.count<event::TimeCalled>() == 1);
    CHECK(last_round(game.rules(), game.state()) == 7);
    game.bid(10);
    game.act(Verb::pass);
    game.act(Verb::end_turn);
    game.idle_turn();
    REQUIRE(game.asks(cat, Prompt::roll));
    game.idle_turn();
    CHECK(game.won_by(bob));
    CHECK(ending_of(game) == event::GameOver::By::time_limit);
}

TEST_CASE("the last round is the round limit's until time is called") {
    Scenario game{{.seats = 2, .options = {.round_limit = 25, .time_limit = 1}, .round = 3}};
    CHECK(last_round(game.rules(), game.state()) == 25);
    game.idle_turn();
    game.call_time();
    game.idle_turn();
    CHECK(game.won_by(ann));
}

TEST_CASE("the goal is checked as a turn ends, and counts deeds and buildings") {
    const Money cash = GENERATE(1779, 1780);
    Scenario game{{.options = {.net_worth_goal = 2200},
                   .cash = {{ann, cash}},
                   .squares = {{ann, 38}},
                   .deeds = {{ann, browns}},
                   .built = {{browns, 1}}}};
    game.roll(6, 6);
    game.roll(4, 6);
    REQUIRE(game.asks(ann, Prompt::end_turn));
    game.act(Verb::end_turn);
    CHECK(game.won_by(ann) == (cash == 1780));
    if (cash == 1780) CHECK(ending_of(game) == event::GameOver::By::net_worth_goal);
}

TEST_CASE("a worth that is lost again within the turn does not win") {
    Scenario game{{.options = {.net_worth_goal = 1600}, .squares = {{ann, 39}}}};
    game.roll(2, 3);
    game.act(Verb::end_turn);
    CHECK(game.asks(bob, Prompt::roll));
}

TEST_CASE("the goal can be reached in a rival's turn, even one that ends in bankruptcy") {
    Scenario game{
        {.options = {.net_worth_goal = 1910}, .cash = {{ann, GENERATE(10, 50)}}, .deeds = {{cat, {39}}}}};
    game.land_on(39);
    game.act(game.prompt() == Prompt::debt ? Verb::declare_bankruptcy : Verb::end_turn);
    CHECK(game.won_by(cat));
}

TEST_CASE("of several players at the goal the richest wins, and then the one with more cash") {
    const auto [cash, winner] = GENERATE(table<Money, Seat>({{1601, bob}, {1600, cat}}));
    Scenario game{{.options = {.net_worth_goal = 1900},
                   .cash = {{ann, 1950}, {bob, cash}, {cat, 2000}},
                   .deeds = {{bob, {39}}}}};
    game.idle_turn();
    CHECK(game.won_by(winner));
}

TEST_CASE("a goal that a player could start with is refused, with the sum to beat") {
    const auto [options, worth] =
        GENERATE(table<Options, Money>({{Options{}, 1500},
                                        {Options{.speed_die = true}, 2500},
                                        {Options{.dealt_deeds = 2}, 1500 + 400 + 350}}));
    Rules rules = rules_with(options);
    rules.options.net_worth_goal = worth;
    CHECK_THROWS_WITH(new_game(rules, 4, Random(1)),
                      mentions("must be above the " + dollars(worth).english()));
    ++rules.options.net_worth_goal;
    CHECK(new_game(rules, 4, Random(1)).round == 1);
}

TEST_CASE("the salary is the option's, for a roll and a card, and doubled on the start") {
    Scenario game{{.options = {.double_salary_on_go = true, .salary = 350}, .squares = {{ann, 38}}}};
    game.roll(6, 6);
    CHECK(game.cash(ann) == 1850);
    game.land_on(7);
    game.draw("advance_go");
    CHECK(game.cash(ann) == 2550);
}

TEST_CASE("the jail fine is the option's, whether it is chosen or forced, and goes into the pot") {
    const int turns = GENERATE(0, 2);
    Scenario game{
        {.options = {.free_parking_pot = true, .jail_fine = 120}, .jailed = {ann}, .jail_turns = turns}};
    if (turns == 0) game.act(Verb::pay_fine);
    game.roll(1, 2);
    CHECK(game.cash(ann) == 1380);
    CHECK(game.state().pot == 120);
    CHECK_FALSE(Scenario({.options = {.jail_fine = 120}, .cash = {{ann, 119}}, .jailed = {ann}})
                    .allows(Verb::pay_fine));
}

TEST_CASE("on the first lap an unowned deed stays with the Bank, with no auction") {
    Scenario game{{.options = {.auctions = true, .first_lap_buying = false}, .lapped = {bob}}};
    game.land_on(39);
    CHECK(game.count<event::TooSoonToBuy>() == 1);
    CHECK(game.asks(ann, Prompt::end_turn));
}

TEST_CASE("the move that passes the start may already buy") {
    Scenario game{{.options = {.first_lap_buying = false}}};
    game.land_on(1);
    CHECK(game.count<event::FirstLapDone>() == 1);
    CHECK(game.allows(Verb::buy));
}

TEST_CASE("players on their first lap sit out of auctions") {
    Scenario game{{.options = {.auctions = true, .first_lap_buying = false}, .lapped = {ann, cat}}};
    game.land_on(39);
    game.act(Verb::decline);
    game.bid(10);
    CHECK(game.asks(cat, Prompt::bid));
    game.act(Verb::pass);
    CHECK(game.deeds(ann) == SquareSet{39});
}

TEST_CASE("a bankrupt's deeds are auctioned among those who may buy, if there are any") {
    const SeatSet lapped = GENERATE(SeatSet{}, SeatSet{dan});
    Scenario game{{.options = {.auctions = true, .first_lap_buying = false},
                   .deeds = {{ann, browns}},
                   .lapped = lapped}};
    game.act(Verb::resign);
    CHECK((lapped.empty() ? game.asks(bob, Prompt::roll) : game.asks(dan, Prompt::bid)));
}

TEST_CASE("on the first lap a player still pays and collects rent, trades and builds") {
    Scenario game{{.options = {.first_lap_buying = false}, .deeds = {{ann, {1}}, {bob, {3, 39}}}}};
    game.trade(bob, {.cash = 100}, {.deeds = {3}});
    game.act(Verb::build, 1);
    game.land_on(39);
    CHECK(game.cash(bob) == 1650);
}

TEST_CASE("with uneven building one street may rise to a hotel and fall again by itself") {
    Scenario game{{.options = {.even_building = false}, .deeds = {{ann, oranges}}}};
    game.act(Verb::build, 16);
    for (int level = 0; level < 4; ++level) game.act(Verb::build, 19);
    CHECK_FALSE(game.allows(Verb::build, 19));
    CHECK((game.state().bank_houses == 31 && game.state().bank_hotels == 11));
    CHECK(rent_of(game.rules(), game.state(), 18, 7).amount() == 28);
    game.act(Verb::sell_building, 16);
    CHECK_FALSE(game.allows(Verb::sell_building, 16));
    CHECK_FALSE(game.allows(Verb::mortgage, 16));
    game.act(Verb::sell_building, 19);
    CHECK(game.state().level(19) == 3);
}

TEST_CASE("uneven building still needs the whole group, with no mortgage") {
    const Scenario game{
        {.options = {.even_building = false}, .deeds = {{ann, oranges | SquareSet{1}}}, .mortgaged = {16}}};
    CHECK_FALSE(game.allows(Verb::build, 1));
    CHECK_FALSE(game.allows(Verb::build, 19));
}
