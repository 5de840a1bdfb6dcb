// Buildings and mortgages.
#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

TEST_CASE("building needs one's own whole group of streets, unmortgaged, and the cash") {
    const auto can_build = [](Square square, const Position& position) {
        return Scenario{position}.allows(Verb::build, square);
    };
    CHECK(can_build(6, {.cash = {{ann, 50}}, .deeds = {{ann, light_blues}}}));
    CHECK_FALSE(can_build(6, {.cash = {{ann, 49}}, .deeds = {{ann, light_blues}}}));
    CHECK_FALSE(can_build(6, {.deeds = {{ann, {6, 8}}}}));
    CHECK_FALSE(can_build(6, {.deeds = {{ann, {6, 8}}, {bob, {9}}}}));
    CHECK_FALSE(can_build(6, {.deeds = {{bob, light_blues}}}));
    CHECK_FALSE(can_build(6, {.deeds = {{ann, light_blues}}, .mortgaged = {9}}));
    CHECK_FALSE(can_build(5, {.deeds = {{ann, railroads}}}));
    CHECK_FALSE(can_build(12, {.deeds = {{ann, utilities}}}));
}

TEST_CASE("no action reaches a square that is off the board, no deed, or a rival's") {
    const Scenario game{{.deeds = {{bob, browns | utilities}}, .built = {{browns, 1}}, .mortgaged = {28}}};
    for (const Verb verb :
         {Verb::build, Verb::sell_building, Verb::sell_all, Verb::mortgage, Verb::unmortgage}) {
        for (const Square square : {-1, 0, 1, 4, 12, 28, 39, 40, 64, 1000})
            CHECK_FALSE(game.allows(verb, square));
    }
}

TEST_CASE("a group is built evenly up to one hotel a street, which returns its houses") {
    const int houses = GENERATE(3, 4);
    Scenario game{{.options = {.houses_per_hotel = houses}, .deeds = {{ann, browns}}}};
    for (int level = 1; level <= houses; ++level) {
        game.act(Verb::build, 3);
        CHECK_FALSE(game.allows(Verb::build, 3));
        game.act(Verb::build, 1);
    }
    CHECK(game.state().bank_houses == 32 - 2 * houses);
    CHECK(game.state().bank_hotels == 12);
    game.act(Verb::build, 1);
    CHECK(game.state().bank_houses == 32 - houses);
    CHECK(game.state().bank_hotels == 11);
    game.act(Verb::build, 3);
    CHECK(game.cash(ann) == 1500 - 2 * (houses + 1) * 50);
    CHECK_FALSE(game.allows(Verb::build, 1));
}

TEST_CASE("buildings are sold evenly, at half price, and a hotel turns back into houses") {
    const int houses = GENERATE(3, 4);
    Scenario game{{.options = {.houses_per_hotel = houses},
                   .deeds = {{ann, dark_blues}},
                   .built = {{{37}, houses}, {{39}, houses + 1}}}};
    CHECK_FALSE(game.allows(Verb::sell_building, 37));
    game.act(Verb::sell_building, 39);
    CHECK(game.cash(ann) == 1600);
    CHECK(game.state().level(39) == houses);
    CHECK(game.state().bank_houses == 32 - 2 * houses);
    CHECK(game.state().bank_hotels == 12);
    game.act(Verb::sell_building, 37);
    CHECK(game.cash(ann) == 1700);
    CHECK_FALSE(game.allows(Verb::sell_building, 37));
}

TEST_CASE("a whole group is cleared by naming any of its streets, and only if it is built") {
    Scenario game{{.deeds = {{ann, oranges | browns}}, .built = {{{18, 19}, 1}, {browns, 2}}}};
    CHECK_FALSE(game.allows(Verb::sell_building, 16));
    game.act(Verb::sell_all, 16);
    CHECK(game.cash(ann) == 1600);
    CHECK(game.state().bank_houses == 28);
    CHECK(game.state().level(1) == 2);
    CHECK_FALSE(game.allows(Verb::sell_all, 18));
}

TEST_CASE("the last house goes to whoever asks first, and a hotel frees more") {
    const bool limited = GENERATE(true, false);
    Scenario game{{.options = {.limited_buildings = limited},
                   .deeds = {{ann, browns | pinks}, {bob, oranges | reds | dark_blues}},
                   .built = {{pinks | oranges | reds, 3}, {dark_blues, 2}}}};
    game.act(Verb::build, 1);
    CHECK(game.state().level(1) == 1);
    CHECK(game.state().bank_houses == (limited ? 0 : 32));
    CHECK(game.allows(Verb::build, 3) == !limited);
    game.act(Verb::build, 11);
    CHECK(game.allows(Verb::build, 3));
}

TEST_CASE("there is no thirteenth hotel unless buildings are unlimited") {
    const bool limited = GENERATE(true, false);
    const SquareSet hotels = pinks | oranges | reds | yellows;
    const Scenario game{{.options = {.limited_buildings = limited},
                         .deeds = {{ann, browns}, {bob, hotels}},
                         .built = {{browns, 3}, {hotels, 4}}}};
    CHECK(game.state().bank_hotels == (limited ? 0 : 12));
    CHECK(game.allows(Verb::build, 1) == !limited);
}

TEST_CASE("in a shortage a hotel can be sold only with its whole group") {
    const int spare_houses = GENERATE(2, 3);
    Scenario game{
        {.deeds = {{ann, dark_blues}, {bob, browns | pinks | oranges | reds}},
         .built = {{dark_blues, 4}, {pinks | oranges | reds, 3}, {{1}, 1}, {{3}, 4 - spare_houses}}}};
    REQUIRE(game.state().bank_houses == spare_houses);
    CHECK(game.allows(Verb::sell_building, 39) == (spare_houses == 3));
    game.act(Verb::sell_all, 39);
    CHECK(game.cash(ann) == 1500 + 8 * 100);
    CHECK(game.state().bank_houses == spare_houses);
    CHECK(game.state().bank_hotels == 12);
}

TEST_CASE("nobody builds or lifts a mortgage on another player's turn") {
    Scenario game{{.options = {.auctions = true}, .deeds = {{bob, browns | railroads}}, .mortgaged = {5}}};
    CHECK(check(game.rules(), game.state(), bob, {Verb::build, 1}).has_value());
    game.land_on(39);
    game.act(Verb::decline);
    game.act(Verb::pass);
    REQUIRE(game.asks(bob, Prompt::bid));
    CHECK_FALSE(game.allows(Verb::build, 1));
    CHECK_FALSE(game.allows(Verb::unmortgage, 5));
}

TEST_CASE("a mortgage pays half the price, and lifting it costs a tenth more, rounded up") {
    const auto [deed, value, fee] =
        GENERATE(table<Square, Money, Money>({{1, 30, 3}, {12, 75, 8}, {37, 175, 18}, {39, 200, 20}}));
    const Money cash = fee - GENERATE(0, 1);
    Scenario game{{.cash = {{ann, cash}}, .deeds = {{ann, {deed}}}}};
    CHECK_FALSE(game.allows(Verb::unmortgage, deed));
    game.act(Verb::mortgage, deed);
    CHECK(game.cash(ann) == cash + value);
    CHECK_FALSE(game.allows(Verb::mortgage, deed));
    CHECK(game.allows(Verb::unmortgage, deed) == (cash == fee));
    if (cash < fee) return;
    game.act(Verb::unmortgage, deed);
    CHECK(game.cash(ann) == 0);
    CHECK(game.state().mortgaged.empty());
}

TEST_CASE("a building anywhere in the group prevents a mortgage") {
    Scenario game{{.deeds = {{ann, browns}}, .built = {{{3}, 1}}}};
    CHECK_FALSE(game.allows(Verb::mortgage, 1));
    CHECK_FALSE(game.allows(Verb::mortgage, 3));
    game.act(Verb::sell_building, 3);
    CHECK(game.allows(Verb::mortgage, 1));
}

TEST_CASE("whoever receives mortgaged deeds pays each fee, then may lift them at their bare value") {
    Scenario game{{.deeds = {{ann, {1}}, {bob, utilities}}, .mortgaged = {1, 12, 28}}};
    game.trade(bob, {.cash = 100}, {.deeds = utilities});
    CHECK(game.cash(ann) == 1400 - 8 - 8);
    REQUIRE(game.asks(ann, Prompt::lift));
    CHECK_FALSE(game.allows(Verb::unmortgage, 1));
    game.act(Verb::unmortgage, 12);
    CHECK(game.cash(ann) == 1384 - 75);

    SECTION("once only") {
        game.act(Verb::mortgage, 12);
        CHECK_FALSE(game.allows(Verb::unmortgage, 12));
    }
    SECTION("until done, even with nothing left to lift") {
        game.act(Verb::unmortgage, 28);
        CHECK(game.prompt() == Prompt::lift);
    }
    SECTION("and later for the fee again") {
        game.act(Verb::done);
        game.act(Verb::unmortgage, 28);
        CHECK(game.cash(ann) == 1384 - 75 - 83);
    }
}
