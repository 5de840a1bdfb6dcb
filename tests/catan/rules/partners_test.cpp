// Five and six players: the larger supplies, and the partner who plays after each roller.
#include "catan/rules/edition.hpp"
#include "catan/rules/scenario.hpp"
#include "parlor/catan/game.hpp"
#include "parlor/catan/standard.hpp"
#include "parlor/match/match.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using namespace parlor::catan::testing;

namespace {

/// Ann has rolled and ended her turn, so Dan is to play.
Scenario at_dans_part(Position position) {
    position.seats = GENERATE(5, 6);
    Scenario game = Scenario::at_main(position);
    game.act(Verb::end_turn);
    return game;
}

/// Ann's settlement at the desert's corner 2 would cut Bob's road, and leave Dan the longest and 10 points.
Position before_dans_windfall() {
    return {
        .seats = 5,
        .cities = {{dan,
                    {corner_of(ore_9, 0), corner_of(ore_9, 2), corner_of(ore_9, 4), corner_of(wool_5, 3)}}},
        .roads = {{ann, {spoke_of(desert, 2)}},
                  {bob, rim(desert, 0, 5) | EdgeSet{spoke_of(desert, 5)}},
                  {dan, rim(ore_9, 0, 5)}},
        .hands = {{ann, 2 * one_of_each}},
        .longest_road = bob};
}

}  // namespace

TEST_CASE("five or six players have a larger bank and deck, and the same pieces and goal") {
    const int seats = GENERATE(4, 5, 6);
    const Rules rules = standard_rules(Random(1), seats);
    const State state = new_game(rules, seats);
    const Developments others = road_building + year_of_plenty + monopoly_card;
    CHECK(state.bank == (seats > 4 ? 24 : 19) * one_of_each);
    CHECK(state.deck == 5 * point_card + (seats > 4 ? 20 * knight + 3 * others : 14 * knight + 2 * others));
    CHECK(std::array{rules.supplies.roads, rules.supplies.settlements, rules.supplies.cities} ==
          std::array{15, 5, 4});
    CHECK(rules.options.points_to_win == 10);
    CHECK(rules.grid().hexes().size() == (seats > 4 ? 30 : 19));
    CHECK(rules.island.deserts().contains(state.robber));
}

TEST_CASE("the opening has no partners, and the first roller has one") {
    const int seats = GENERATE(5, 6);
    Scenario game = Scenario::opening(seats);
    for (int placed = 0; placed < 2 * seats; ++placed) {
        REQUIRE(game.asks(seat_at(std::min(placed, 2 * seats - 1 - placed)), Prompt::settle));
        for (int piece = 0; piece < 2; ++piece) game.act(legal_actions(game.rules(), game.state())[0]);
    }
    REQUIRE(game.asks(ann, Prompt::roll));
    game.roll(1, 1);
    game.act(Verb::end_turn);
    CHECK(game.asks(dan, Prompt::main));
}

TEST_CASE("the partner sits three seats after the roller, and then the seat after the roller rolls") {
    const auto [seats, partners] =
        GENERATE(table<int, std::vector<int>>({{5, {3, 4, 0, 1, 2}}, {6, {3, 4, 5, 0, 1, 2}}}));
    Scenario game{{.seats = seats}};
    for (int turn = 0; turn < 2 * seats; ++turn) {
        const Seat roller = seat_at(turn % seats);
        const Seat partner = seat_at(partners[turn % seats]);
        REQUIRE(game.asks(roller, Prompt::roll));
        CHECK(game.state().round == 1 + turn / seats);
        game.idle_roll();
        game.act(Verb::end_turn);

        REQUIRE(game.asks(partner, Prompt::main));
        CHECK(game.state().roller() == roller);
        CHECK(game.state().round == 1 + turn / seats);
        CHECK(game.events<event::TurnStarted>().back().seat == partner);
        CHECK(game.events<event::TurnStarted>().back().partner_of == roller);
        game.act(Verb::end_turn);
        CHECK(game.events<event::TurnStarted>().back().partner_of == nobody);
    }
}

TEST_CASE("up to four players have no partner") {
    Scenario game = Scenario::at_main({.seats = GENERATE(2, 3, 4)});
    game.act(Verb::end_turn);
    CHECK(game.asks(bob, Prompt::roll));
}

TEST_CASE("the roller may trade with anyone, the partner included") {
    Scenario game = Scenario::at_main({.seats = 6, .hands = {{ann, ore}, {dan, wool}}});
    game.act(Action::offer({ore, wool}));
    for (const Seat seat : {bob, cat, dan, eve, fay}) {
        REQUIRE(game.asks(seat, Prompt::trade));
        game.act(seat == dan ? Verb::accept : Verb::reject);
    }
    game.act(Action::confirm(dan));
    CHECK(game.hand(ann) == wool);
    CHECK(game.hand(dan) == ore);
}

TEST_CASE("the partner builds, buys, and trades with the bank and at a harbor") {
    Scenario game = at_dans_part({.settlements = {{dan, {corner_of(ore_6, 0)}}},
                                  .roads = {{dan, rim(ore_6, 0, 1)}},
                                  .hands = {{dan, 4 * brick + 6 * lumber + 2 * wool + 4 * grain + 2 * ore}}});
    game.act(Action::bank_trade(Resource::brick, 2, Resource::ore));
    game.act(Action::bank_trade(Resource::lumber, 4, Resource::ore));
    game.act(Action::road(side_of(ore_6, 1)));
    game.act(Action::settlement(corner_of(ore_6, 2)));
    game.act(Action::city(corner_of(ore_6, 0)));
    game.buy(Development::victory_point);
    CHECK(game.hand(dan).empty());
    CHECK(game.points(dan) == 4);
    CHECK(game.asks(dan, Prompt::main));
}

TEST_CASE("the partner neither rolls nor trades with players, and the roller has finished") {
    const Scenario game = at_dans_part({.hands = {{ann, 4 * wool}, {dan, ore}}});
    CHECK(game.verdict(Verb::roll) == "wrong_prompt");
    CHECK(game.verdict(Action::offer({ore, wool})) == "partners_part");
    CHECK(game.verdict(Action::offer({ore, wool}, {ann})) == "partners_part");
    CHECK(game.verdict(Action::offer({ore, {}}, {}, OpenSide::get)) == "partners_part");
    CHECK(game.button(Verb::offer) == "partners_part");
    CHECK(game.verdict(ann, Action::bank_trade(Resource::wool, 4, Resource::ore)) == "not_your_move");
}

TEST_CASE("the partner plays one card of their own, whatever the roller played, and may rob the roller") {
    Scenario game = Scenario::at_main({.seats = 6,
                                       .settlements = {{ann, {corner_of(ore_9, 0)}}},
                                       .developments = {{ann, year_of_plenty}, {dan, 2 * knight}}});
    game.act(Action::year_of_plenty(2 * wool));
    game.act(Verb::end_turn);
    game.act(Verb::play_knight);
    game.move_robber(ore_9, ann);
    CHECK(pending(game.state()) == Pending{Pending::Kind::theft, dan});
    game.resolve(Resource::wool);
    CHECK(game.hand(dan) == wool);
    CHECK(game.asks(dan, Prompt::main));
    CHECK(game.verdict(Verb::play_knight) == "one_card_a_turn");
    game.pass_to(dan);
    CHECK(game.verdict(Verb::play_knight) == "legal");
}

TEST_CASE("a card that the roller buys is playable when that seat is next the partner") {
    const auto [seats, next_roller] = GENERATE(table<int, Seat>({{5, cat}, {6, dan}}));
    Scenario game = Scenario::at_main({.seats = seats, .hands = {{ann, one_of_each}}});
    game.buy(Development::knight);
    CHECK(game.verdict(Verb::play_knight) == "card_too_new");
    game.pass_to(next_roller);
    game.idle_roll();
    game.act(Verb::end_turn);
    REQUIRE(game.asks(ann, Prompt::main));
    CHECK(game.verdict(Verb::play_knight) == "legal");
}

TEST_CASE("a card that the partner buys is playable when that seat next rolls") {
    Scenario game = at_dans_part({.hands = {{dan, one_of_each}}});
    game.buy(Development::knight);
    CHECK(game.verdict(Verb::play_knight) == "card_too_new");
    game.pass_to(dan);
    CHECK(game.verdict(Verb::play_knight) == "legal");
}

TEST_CASE("a partner who is handed the longest road and the points wins as their part starts") {
    Scenario game = Scenario::at_main(before_dans_windfall());
    game.act(Action::settlement(corner_of(desert, 2)));
    CHECK(game.points(dan) == 10);
    CHECK(game.asks(ann, Prompt::main));
    game.act(Verb::end_turn);
    CHECK(game.won_by(dan));
    CHECK(game.state().roller() == ann);
}

TEST_CASE("where both could win, the roller does") {
    Position position = before_dans_windfall();
    position.cities[ann] = {corner_of(brick_8, 0), corner_of(brick_8, 2)};
    position.developments[ann] = 4 * point_card;
    Scenario game = Scenario::at_main(position);
    game.act(Action::settlement(corner_of(desert, 2)));
    CHECK(game.points(dan) == 10);
    game.buy(Development::victory_point);
    CHECK(game.won_by(ann));
}

TEST_CASE("the partner wins in the middle of their part") {
    Scenario game = at_dans_part({.options = {.points_to_win = 5},
                                  .hands = {{dan, one_of_each}},
                                  .developments = {{dan, 4 * point_card}}});
    game.buy(Development::victory_point);
    CHECK(game.won_by(dan));
}

TEST_CASE("all six discard on a 7, and a robber that takes from all robs three") {
    Position position{.seats = 6, .options = {.robber_takes_from_all = true}};
    for (const Seat seat : SeatSet::all()) position.hands[seat] = 4 * ore + 4 * wool;
    position.settlements = {
        {bob, {corner_of(ore_9, 0)}}, {eve, {corner_of(ore_9, 2)}}, {fay, {corner_of(ore_9, 4)}}};
    Scenario game{position};
    game.roll(3, 4);
    for (const Seat seat : SeatSet::all()) {
        REQUIRE(game.asks(seat, Prompt::discard));
        game.act(Action::discard(4 * wool));
    }
    game.move_robber(ore_9);
    for (int theft = 0; theft < 3; ++theft) game.resolve(Resource::ore);
    CHECK(game.events<event::Stolen>().back().victim == fay);
    CHECK(game.hand(ann) == 7 * ore);
}

TEST_CASE("a match counts a roller's and a partner's parts as one turn, and can undo either") {
    const Scenario game = Scenario::at_main({.seats = 5, .hands = {{dan, 4 * ore}}});
    Match<Game> match(game.rules(), {game.state(), {}}, 1);
    require(match.act(ann, {Verb::end_turn}));
    require(match.undo());
    CHECK(match.state() == game.state());

    require(match.act(ann, {Verb::end_turn}));
    const State at_the_part = match.state();
    require(match.act(dan, Action::bank_trade(Resource::ore, 4, Resource::wool)));
    CHECK(match.progress().turns == 0);
    require(match.act(dan, {Verb::end_turn}));
    CHECK(match.progress().turns == 1);
    for (int action = 0; action < 2; ++action) require(match.undo());
    CHECK(match.state() == at_the_part);
    CHECK(match.progress().turns == 0);
    CHECK(match.undoer() == nobody);
}

TEST_CASE("a game to 15 points goes on at 14") {
    Scenario game = Scenario::at_main(
        {.options = {.points_to_win = 15},
         .cities = {{ann,
                     {corner_of(ore_9, 0), corner_of(ore_9, 2), corner_of(ore_9, 4), corner_of(wool_5, 3)}}},
         .hands = {{ann, 2 * one_of_each}},
         .developments = {{ann, 3 * point_card}},
         .knights = {{ann, 3}},
         .largest_army = ann});
    game.buy(Development::victory_point);
    CHECK(game.asks(ann, Prompt::main));
    game.buy(Development::victory_point);
    CHECK(game.won_by(ann));
}
