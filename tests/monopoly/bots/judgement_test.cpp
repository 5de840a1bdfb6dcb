// Odds, buying, building, jail and raising cash, in set positions.
#include <numeric>

#include "monopoly/bots/advice.hpp"
#include "monopoly/bots/bot_game.hpp"
#include "monopoly/rules/odds.hpp"
#include "monopoly/rules/published_landings.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

std::optional<Action> raise(const Scenario& game, Money wanted) {
    return next_raise(game.rules(), game.state(), game.asked(), wanted);
}

}  // namespace

TEST_CASE("the landing odds agree with the published table, and follow the board's cards") {
    Board board = rules_with({}).board;
    const PerSquare<float> odds = board.landings;
    const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
    for (const Square deed : board.deeds) {
        CHECK(100 * odds[deed] / total == Approx(published_landings[deed]).margin(0.03));
    }
    board.decks[0].fill({Card::Effect::advance, 39});
    CHECK(landing_odds(board)[39] > 2 * odds[39]);
}

TEST_CASE("Medium and Hard mortgage to complete a group, and Easy lets it go") {
    const Level level = GENERATE(Level::easy, Level::medium, Level::hard);
    Scenario game{{.cash = {{ann, 150}}, .deeds = {{ann, {12, 16, 18}}}}};
    game.land_on(19);
    CHECK(play_prompt(game, level).verb == (level == Level::easy ? Verb::decline : Verb::buy));
}

TEST_CASE("a purchase gives its true reason") {
    const auto reason = [](Seat holder) {
        Scenario game{{.deeds = {{holder, {16, 18}}}}};
        game.land_on(19);
        return ask(game, Level::medium).reason.id();
    };
    CHECK(reason(ann) == "completes_group");
    CHECK(reason(bob) == "blocks_group");
}

TEST_CASE("every level builds, and keeps something in hand when a hotel lies ahead") {
    Scenario game{{.cash = {{ann, 1900}}, .deeds = {{ann, greens}, {bob, yellows}}, .built = {{yellows, 4}}}};
    game.land_on(free_parking);
    play_prompt(game, GENERATE(Level::easy, Level::medium, Level::hard));
    CHECK(game.state().level(34) >= 1);
    CHECK(game.cash(ann) >= 300);
}

TEST_CASE("only Hard mortgages stray deeds to build") {
    const Level level = GENERATE(Level::easy, Level::medium, Level::hard);
    Scenario game{{.cash = {{ann, 50}}, .deeds = {{ann, oranges | SquareSet{31, 37, 26}}}}};
    game.land_on(free_parking);
    play_prompt(game, level);
    CHECK((game.state().bank_houses < 32) == (level == Level::hard));
}

TEST_CASE("Hard puts off a hotel that would free houses for a rival") {
    const Level level = GENERATE(Level::medium, Level::hard);
    const SquareSet built = light_blues | pinks | oranges;
    Scenario game{{.deeds = {{ann, built}, {bob, reds}}, .built = {{built, 3}, {reds, 1}}}};
    game.land_on(jail_square);
    CHECK(ask(game, level).action.verb == (level == Level::hard ? Verb::end_turn : Verb::build));
}

TEST_CASE("all leave jail while deeds are on sale, and only Easy walks out into hotels") {
    const Level level = GENERATE(Level::easy, Level::medium, Level::hard);
    CHECK(ask(Scenario{{.jailed = {ann}}}, level).action.verb == Verb::pay_fine);
    const SquareSet hotels = pinks | oranges | reds;
    const Scenario late{{.deeds = {{bob, hotels}}, .built = {{hotels, 4}}, .jailed = {ann}}};
    CHECK(ask(late, level).action.verb == (level == Level::easy ? Verb::pay_fine : Verb::roll));
}

TEST_CASE("next_raise has nothing to do with enough cash, or with nothing left") {
    CHECK_FALSE(raise(Scenario{{.deeds = {{ann, {5}}}}}, 1500));
    CHECK_FALSE(raise(Scenario{{.deeds = {{ann, {5}}}, .mortgaged = {5}}}, 1501));
}

TEST_CASE("next_raise mortgages stray deeds before it touches buildings or a set of railroads") {
    Scenario game{{.cash = {{ann, 0}},
                   .deeds = {{ann, oranges | railroads | SquareSet{21, 31}}},
                   .built = {{oranges, 3}}}};
    while (const auto action = raise(game, 260)) game.act(*action);
    CHECK(game.state().mortgaged == SquareSet{21, 31});
    CHECK(game.cash(ann) == 260);
}

TEST_CASE("next_raise overshoots little") {
    const Scenario game{{.cash = {{ann, 0}}, .deeds = {{ann, {1, 21, 39}}}}};
    CHECK(raise(game, 20) == Action{Verb::mortgage, 1});
}

TEST_CASE("next_raise reaches all that can be raised, even with hotels in a shortage") {
    const SquareSet housed = pinks | oranges | reds;
    Scenario game{{.deeds = {{ann, light_blues | utilities}, {bob, housed | browns}},
                   .built = {{light_blues, 4}, {housed, 3}, {browns, 2}}}};
    const Money everything = raisable(game.rules(), game.state(), ann);
    while (const auto action = raise(game, everything)) game.act(*action);
    CHECK(game.cash(ann) == everything);
}
