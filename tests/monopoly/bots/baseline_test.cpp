// Each rule of the yardstick. If one of these has to change, every figure measured against it is void.
#include "monopoly/bots/bot_game.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

Action move_in(const Scenario& game) {
    return ask(game, Level::baseline).action;
}

Action on_landing(const Position& position, Square square) {
    Scenario game{position};
    game.land_on(square);
    return move_in(game);
}

/// The most that Bob, the baseline, pays Ann for these goods; -1 if he counters.
Money most_paid_for(const Position& position, const Bundle& goods) {
    for (Money price = 1;; ++price) {
        Scenario game{position};
        game.offer(bob, goods, {.cash = price});
        const Verb answer = move_in(game).verb;
        if (answer != Verb::accept) return answer == Verb::reject ? price - 1 : -1;
    }
}

}  // namespace

TEST_CASE("the baseline buys down to a reserve that falls as the game goes on") {
    const SquareSet fourteen = pinks | oranges | reds | yellows | dark_blues;
    auto [position, reserve] = GENERATE_COPY(table<Position, Money>({
        {{.deeds = {{bob, fourteen - SquareSet{39}}}}, 200},
        {{.deeds = {{bob, fourteen}}, .built = {{pinks, 3}}}, 150},
        {{.deeds = {{bob, fourteen}}, .built = {{pinks | dark_blues, 2}}}, 100},
    }));
    position.cash[ann] = 200 + reserve;
    CHECK(on_landing(position, 5).verb == Verb::buy);
    --position.cash[ann];
    CHECK(on_landing(position, 5).verb == Verb::decline);
}

TEST_CASE("the baseline spends its last dollar to complete or block a group") {
    const Seat holder = GENERATE(ann, bob);
    CHECK(on_landing({.cash = {{ann, 200}}, .deeds = {{holder, {16, 18}}}}, 19).verb == Verb::buy);
    CHECK(on_landing({.cash = {{ann, 199}}, .deeds = {{holder, {16, 18}}}}, 19).verb == Verb::decline);
}

TEST_CASE("the baseline bids in tens, up to a cap and down to its reserve") {
    const auto [holder, cash, cap] = GENERATE(
        table<Seat, Money, Money>({{bank, 1500, 200}, {bob, 1500, 300}, {cat, 1500, 260}, {bob, 420, 220}}));
    for (const Money high_bid : {cap - 10, cap}) {
        Position position{.options = {.auctions = true}, .cash = {{bob, cash}}};
        if (holder != bank) position.deeds[holder] = {16, 18};
        Scenario game{position};
        game.land_on(19);
        game.act(Verb::decline);
        game.bid(high_bid);
        CHECK(move_in(game) ==
              (high_bid < cap ? Action{.verb = Verb::bid, .amount = cap} : Action{Verb::pass}));
    }
}

TEST_CASE("the baseline lifts mortgages, whole groups first, and then builds where rent grows most") {
    Scenario game{
        {.cash = {{ann, 720}}, .deeds = {{ann, oranges | greens | SquareSet{5}}}, .mortgaged = {5, 16}}};
    game.land_on(free_parking);
    for (const Action& expected :
         {Action{Verb::unmortgage, 16}, Action{Verb::unmortgage, 5}, Action{Verb::build, 19},
          Action{Verb::build, 18}, Action{Verb::build, 16}}) {
        REQUIRE(move_in(game) == expected);
        game.act(expected);
    }
    CHECK(move_in(game).verb == Verb::end_turn);
}

TEST_CASE("the baseline leaves jail, card first, until rivals have six houses") {
    Position position{.deeds = {{bob, oranges}}, .built = {{{16, 18}, 2}, {{19}, 1}}, .jailed = {ann}};
    CHECK(move_in(Scenario{position}).verb == Verb::pay_fine);
    position.jail_cards = {{Deck::chest, ann}};
    CHECK(move_in(Scenario{position}).verb == Verb::use_jail_card);
    position.built = {{oranges, 2}};
    CHECK(move_in(Scenario{position}).verb == Verb::roll);
}

TEST_CASE("the baseline raises a debt from lone deeds, then buildings, then the rest") {
    Scenario game{{.cash = {{ann, 0}},
                   .deeds = {{ann, browns | SquareSet{5, 11}}, {bob, reds}},
                   .built = {{browns, 1}, {reds, 2}}}};
    game.land_on(21);
    for (const Action& expected :
         {Action{Verb::mortgage, 11}, Action{Verb::mortgage, 5}, Action{Verb::sell_building, 1},
          Action{Verb::sell_building, 3}, Action{Verb::mortgage, 1}, Action{Verb::pay_debt}}) {
        REQUIRE(move_in(game) == expected);
        game.act(expected);
    }
}

TEST_CASE("the baseline offers a swap that completes two groups, with cash to even the prices") {
    CHECK(on_landing({.deeds = {{ann, {16, 18, 24}}, {bob, {19, 21, 23}}}}, free_parking) ==
          Action{.verb = Verb::offer, .to = bob, .give = {.deeds = {24}}, .get = {40, {19}}});
}

TEST_CASE("the baseline offers cash for a last street, up to half of what it has, every fifth round") {
    Position position{.cash = {{ann, 5000}}, .deeds = {{ann, {16, 18}}, {bob, {19}}}};
    // By the published odds, the group's income is 0.0279 x 536 + 0.0294 x 536 + 0.0309 x 584, thrice.
    CHECK(on_landing(position, free_parking).give.cash == Approx(200 + 10 * 146.3).margin(15));
    position.cash[ann] = 600;
    Scenario game{position};
    std::vector<int> rounds;
    while (game.state().round <= 11) {
        game.land_on(free_parking);
        for (Action last = play_prompt(game, Level::baseline); last.verb == Verb::offer;
             last = play_prompt(game, Level::baseline)) {
            CHECK(last.give.cash == 300);
            rounds.push_back(game.state().round);
            game.act(Verb::reject);
        }
        for (int rival = 0; rival < 3; ++rival) game.idle_turn();
    }
    CHECK(rounds == std::vector{1, 6, 11});
}

TEST_CASE("the baseline accepts a loss of fifty dollars by its own prices, and never counters") {
    CHECK(most_paid_for({.jail_cards = {{Deck::chest, ann}}}, {.jail_cards = 1}) == 100);
    CHECK(most_paid_for({.deeds = {{ann, {24}}, {bob, {21}}}}, {.deeds = {24}}) == 320 + 50);
    CHECK(most_paid_for({.deeds = {{ann, {24}}}, .mortgaged = {24}}, {.deeds = {24}}) == 120 + 50);
    CHECK(most_paid_for({.deeds = {{ann, {5}}, {bob, {15, 25}}}}, {.deeds = {5}}) == 300 + 50);
    CHECK(most_paid_for({.deeds = {{ann, {12}}, {bob, {28}}}}, {.deeds = {12}}) == 375 + 50);
    CHECK(most_paid_for({.deeds = {{ann, {19}}, {bob, {16, 18}}}}, {.deeds = {19}}) ==
          Approx(333 + 146 + 50).margin(2));
}

TEST_CASE("the baseline charges two fifths of the income of a group that it hands over") {
    const auto answer_to = [](Money cash) {
        Scenario game{{.deeds = {{ann, {16, 18}}, {bob, {19}}}}};
        game.offer(bob, {.cash = cash}, {.deeds = {19}});
        return move_in(game).verb;
    };
    CHECK(answer_to(200 + 58 - 50 - 2) == Verb::reject);
    CHECK(answer_to(200 + 58 - 50 + 2) == Verb::accept);
}
