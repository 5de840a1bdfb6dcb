// The bots with a goal, a time limit and the house rules, in set positions.
#include "monopoly/bots/bot_game.hpp"
#include "monopoly/bots/evaluation/income.hpp"
#include "parlor/monopoly/game.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

constexpr std::array player_levels{Level::easy, Level::medium, Level::hard};
constexpr Options goal_of_3000{.auctions = true, .net_worth_goal = 3000};

}  // namespace

TEST_CASE("a bot at the goal ends its turn, and pays no fee that would lose it") {
    Scenario game{
        {.options = goal_of_3000, .cash = {{ann, 2800}}, .deeds = {{ann, {39}}}, .mortgaged = {39}}};
    game.land_on(jail_square);
    game.act(ask(game, GENERATE(from_range(player_levels))).action);
    CHECK(game.won_by(ann));
}

TEST_CASE("a bot refuses a good trade that takes a rival to the goal, and takes a bad one that wins") {
    const Level level = GENERATE(from_range(player_levels));
    const auto answer = [&](Money ann_cash, Money bob_cash, const Bundle& give, const Bundle& get) {
        Scenario game{{.options = goal_of_3000,
                       .cash = {{ann, ann_cash}, {bob, bob_cash}},
                       .deeds = {{ann, {19}}, {bob, {16, 18, 39}}}}};
        game.offer(bob, give, get);
        return ask(game, level);
    };
    CHECK(answer(1500, 1500, {.deeds = {19}}, {.deeds = {39}}).action.verb == Verb::accept);
    CHECK(answer(2700, 1500, {.deeds = {19}}, {.deeds = {39}}).reason.id() == "would_hand_over_win");
    CHECK(answer(1500, 2230, {.cash = 370}, {.deeds = {16, 18}}).reason.id() == "reaches_goal");
}

TEST_CASE("a bot bids past its usual limit to keep a rival from the goal") {
    const Level level = GENERATE(from_range(player_levels));
    const Money cash = GENERATE(2000, 2990);
    Scenario game{{.seats = 2, .options = goal_of_3000, .cash = {{ann, cash}, {bob, 400}}}};
    game.land_on(39);
    game.act(Verb::decline);
    game.bid(385);
    CHECK(ask(game, level).action.verb == (cash == 2990 ? Verb::bid : Verb::pass));
}

TEST_CASE("a bot makes the bid that takes it to the goal") {
    Scenario game{{.seats = 2, .options = goal_of_3000, .cash = {{bob, 2990}}}};
    game.land_on(39);
    game.act(Verb::decline);
    game.bid(380);
    game.act(ask(game, GENERATE(from_range(player_levels))).action);
    game.act(Verb::pass);
    game.act(Verb::end_turn);
    CHECK(game.won_by(bob));
}

TEST_CASE("the nearer anyone is to the goal, the fewer rounds the bots plan for") {
    const auto rounds = [](Money cash) {
        const Scenario game{{.options = {.net_worth_goal = 9000}, .cash = {{cat, cash}}}};
        return bots::rounds_left(game.rules(), game.state());
    };
    CHECK(rounds(1500) > 20);
    CHECK(rounds(8950) == 1);
}

TEST_CASE("once time is called, a bot plays for the final count") {
    const bool called = GENERATE(false, true);
    Scenario game{{.seats = 2,
                   .options = {.time_limit = 30},
                   .cash = {{bob, 1310}},
                   .deeds = {{bob, {39}}},
                   .mortgaged = {39}}};
    game.idle_turn();
    game.land_on(jail_square);
    if (called) game.call_time();
    CHECK(ask(game, GENERATE(from_range(player_levels))).action.verb ==
          (called ? Verb::end_turn : Verb::unmortgage));
}

TEST_CASE("with uneven building a bot builds up one street before the next") {
    const bool even = GENERATE(true, false);
    const Level level = GENERATE(Level::easy, Level::medium, Level::hard, Level::baseline);
    Scenario game{{.options = {.even_building = even}, .deeds = {{ann, oranges}}}};
    game.land_on(jail_square);
    for (int house = 0; house < 3; ++house) game.act(ask(game, level).action);
    CHECK(levels_of(game.state(), oranges).highest == (even ? 1 : 3));
}

TEST_CASE("a bot sits out a fine that is too high, but still uses a card") {
    const Level level = GENERATE(from_range(player_levels));
    const auto first_move = [&](Money fine, std::map<Deck, Seat> cards) {
        return ask(Scenario({.options = {.jail_fine = fine},
                             .deeds = {{bob, railroads | utilities}},
                             .jailed = {ann},
                             .jail_cards = std::move(cards)}),
                   level)
            .action.verb;
    };
    CHECK(first_move(50, {}) == Verb::pay_fine);
    CHECK(first_move(500, {}) == Verb::roll);
    CHECK(first_move(500, {{Deck::chance, ann}}) == Verb::use_jail_card);
}

TEST_CASE("a high salary draws a bot out of jail") {
    const Money salary = GENERATE(200, 1000);
    const Scenario game{{.options = {.salary = salary},
                         .deeds = {{bob, rules_with({}).board.deeds}},
                         .built = {{oranges, 2}},
                         .jailed = {ann}}};
    CHECK(ask(game, GENERATE(Level::medium, Level::hard)).action.verb ==
          (salary == 200 ? Verb::roll : Verb::pay_fine));
}

TEST_CASE("a bot that alone has finished the first lap sends a deed to auction, and wins it for $1") {
    const Level level = GENERATE(Level::medium, Level::hard);
    Scenario game{{.options = {.auctions = true, .first_lap_buying = false}, .lapped = {ann}}};
    game.land_on(39);
    play_prompt(game, level);
    play_prompt(game, level);
    CHECK(game.deeds(ann) == SquareSet{39});
    CHECK(game.cash(ann) == 1499);
}

TEST_CASE("bots plan for a time limit as they would for the round limit that it comes to") {
    const Rules endless = rules_with(preset("official"));
    int changed = 0;
    for (int seed = 0; seed < 3; ++seed) {
        play_game(endless, std::vector<Controller>(usual_seats, Level::medium), seed,
                  [&](const State& state, const Decision<Action>&) {
                      const View view = Game::view(state, pending(state).seat);
                      Rules limited = endless;
                      limited.options.round_limit = state.round + 2;
                      const Action timed = decide(endless, view, {}, {.turns_left = 0}).action;
                      REQUIRE(timed == decide(limited, view, {}, {}).action);
                      changed += static_cast<int>(timed != decide(endless, view, {}, {}).action);
                  });
    }
    CHECK(changed > 0);
}
