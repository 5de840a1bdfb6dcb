// The speed die: who throws it, and what each face does.
#include <map>

#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

/// The position with the speed die in use, and Ann throwing it.
Scenario speedy(Position position = {}) {
    position.options.speed_die = true;
    position.lapped = {ann};
    return Scenario{position};
}

SquareSet all_deeds() {
    return rules_with({}).board.deeds;
}

std::vector<int> listed_steps(const Scenario& game) {
    std::vector<int> steps;
    for (const Action& action : legal_actions(game.rules(), game.state())) {
        REQUIRE(action.verb == Verb::move);
        steps.push_back(action.steps);
    }
    return steps;
}

}  // namespace

TEST_CASE("the speed die adds $1,000 to the starting cash, and is not thrown before a first salary") {
    Scenario game{{.options = {.starting_cash = 700, .speed_die = true}}};
    CHECK(game.cash(dan) == 1700);
    game.act(Verb::roll);
    CHECK(dice_due(game.state()) == 2);
    CHECK(check(game.rules(), game.state(), Roll::of(4, 6, 1)));
    game.throw_dice(4, 6);
    CHECK_FALSE(game.state().players[ann].speed_die);
}

TEST_CASE("a first salary on a double gives the extra roll the speed die, and only to that player") {
    Scenario game{{.options = {.speed_die = true}, .squares = {{ann, 38}}}};
    game.roll(6, 6);
    CHECK(game.count<event::FirstLapDone>() == 1);
    game.act(Verb::roll);
    CHECK(dice_due(game.state()) == 3);
    CHECK(check(game.rules(), game.state(), Roll::of(3, 4)));
    CHECK(check(game.rules(), game.state(), Roll::of(3, 4, 7)));
    game.throw_dice(3, 4, Speed::three);
    CHECK(game.square(ann) == free_parking);
    game.act(Verb::end_turn);
    CHECK(dice_due(game.state()) == 2);
}

TEST_CASE("a salary from a card starts the speed die, and a trip to jail does not") {
    Scenario game{{.options = {.speed_die = true}}};
    game.land_on(7);
    const std::string_view card = GENERATE("advance_go", "go_to_jail");
    game.draw(card);
    CHECK(game.state().players[ann].speed_die == (card == "advance_go"));
}

TEST_CASE("without the option no salary brings a third die") {
    Scenario game{{.squares = {{ann, 38}}}};
    game.roll(6, 6);
    CHECK(dice_due(game.state()) == 2);
    CHECK(game.count<event::FirstLapDone>() == 0);
}

TEST_CASE("a fair speed die shows 1, 2, 3 and the bus equally often, and the bonus twice as often") {
    Scenario game = speedy();
    game.act(Verb::roll);
    Random random(1);
    std::map<Speed, int> seen;
    for (int thrown = 0; thrown < 12'000; ++thrown)
        ++seen[speed_of(std::get<Roll>(random_outcome(game.rules(), game.state(), random)))];
    CHECK(seen.size() == 5);
    for (const auto& [speed, times] : seen)
        CHECK(times == Approx(speed == Speed::bonus ? 4000 : 2000).margin(160));
}

TEST_CASE("a number on the speed die adds to the move, and only the white dice make doubles") {
    const auto [first, second, speed, steps, again] = GENERATE(table<int, int, Speed, int, bool>(
        {{3, 6, Speed::one, 10, false}, {2, 6, Speed::two, 10, false}, {4, 4, Speed::two, 10, true}}));
    Scenario game = speedy();
    game.roll(first, second, speed);
    CHECK(game.square(ann) == steps);
    CHECK(game.asks(ann, again ? Prompt::roll : Prompt::end_turn));
}

TEST_CASE("the bus moves by either white die or by their sum, and nothing else may be done first") {
    Scenario game = speedy({.deeds = {{ann, {1}}}});
    game.roll(6, 3, Speed::bus);
    REQUIRE(game.asks(ann, Prompt::move));
    CHECK(listed_steps(game) == std::vector{3, 6, 9});
    for (const int steps : {-1, 0, 4, 13, 40, 67})
        CHECK_FALSE(game.allows({.verb = Verb::move, .steps = steps}));
    const int steps = GENERATE(3, 6, 9);
    game.move(steps);
    CHECK(game.square(ann) == steps);
    CHECK(game.asks(ann, Prompt::buy));
    CHECK_FALSE(game.allows({.verb = Verb::move, .steps = steps}));
}

TEST_CASE("4, 4 and the bus move 4 or 8, and then the player rolls again") {
    Scenario game = speedy({.deeds = {{ann, {8}}}});
    game.roll(4, 4, Speed::bus);
    CHECK(listed_steps(game) == std::vector{4, 8});
    game.move(GENERATE(4, 8));
    CHECK(game.asks(ann, Prompt::roll));
    CHECK(game.state().doubles == 1);
}

TEST_CASE("a third double jails the player with no move, whatever the speed die shows") {
    Scenario game = speedy();
    game.roll(4, 4, Speed::two);
    game.roll(4, 4, Speed::two);
    game.roll(2, 2, GENERATE(Speed::one, Speed::bus, Speed::bonus));
    CHECK(game.in_jail(ann));
    CHECK(game.count<event::Moved>() == 2);
    CHECK(game.asks(ann, Prompt::end_turn));
}

TEST_CASE("triples go 1 to 39 squares forward, with a salary for the start and no extra roll") {
    const int face = GENERATE(1, 2, 3);
    Scenario game = speedy({.squares = {{ann, 20}}});
    game.roll(face, face, static_cast<Speed>(face));
    const std::vector<int> steps = listed_steps(game);
    CHECK((steps.size() == 39 && steps.front() == 1 && steps.back() == 39));
    game.move(39);
    CHECK(game.square(ann) == 19);
    CHECK(game.cash(ann) == 2700);
    game.act(Verb::buy);
    CHECK(game.asks(ann, Prompt::end_turn));
}

TEST_CASE("triples after two doubles go to any square, with no jail and no more rolls") {
    Scenario game = speedy();
    game.roll(4, 4, Speed::two);
    game.roll(4, 4, Speed::two);
    game.roll(2, 2, Speed::two);
    game.move(20);
    CHECK(game.square(ann) == start_square);
    CHECK_FALSE(game.in_jail(ann));
    CHECK(game.asks(ann, Prompt::end_turn));
}

TEST_CASE("3, 3 and the bonus make both moves, and then the player rolls again") {
    Scenario game = speedy({.deeds = {{bob, {8}}}});
    game.roll(3, 3, Speed::bonus);
    CHECK(game.square(ann) == 6);
    game.act(Verb::buy);
    CHECK(game.square(ann) == 9);
    game.act(Verb::buy);
    CHECK(game.deeds(ann) == SquareSet{6, 9});
    CHECK(game.asks(ann, Prompt::roll));
}

TEST_CASE("both bonus faces leave the same state") {
    Scenario game = speedy();
    game.act(Verb::roll);
    State five = game.state();
    State six = game.state();
    apply(game.rules(), five, Roll::of(1, 2, 5));
    apply(game.rules(), six, Roll::of(1, 2, 6));
    CHECK(five == six);
}

TEST_CASE("the bonus waits for an auction or a debt on the first square") {
    Scenario game =
        speedy({.seats = 2, .options = {.auctions = true}, .cash = {{ann, 0}}, .deeds = {{ann, {39}}}});
    SECTION("an auction") {
        game.roll(1, 2, Speed::bonus);
        game.act(Verb::decline);
        game.act(Verb::pass);
        CHECK(game.square(ann) == 3);
        game.act(Verb::pass);
    }
    SECTION("a debt") {
        game.roll(1, 3, Speed::bonus);
        game.act(Verb::mortgage, 39);
        CHECK(game.square(ann) == 4);
        game.act(Verb::pay_debt);
    }
    CHECK(game.square(ann) == 5);
    CHECK(game.asks(ann, Prompt::buy));
}

TEST_CASE("the bonus starts from where a card has moved the token, and pays for passing the start") {
    Scenario game = speedy({.deeds = {{ann, {39}}}});
    game.roll(3, 4, Speed::bonus);
    game.draw("advance_39");
    CHECK(game.square(ann) == 1);
    CHECK(game.cash(ann) == 2700);
}

TEST_CASE("when the first move buys the last deed, the bonus goes to the next deed where rent is due") {
    const bool rent_in_jail = GENERATE(true, false);
    Scenario game =
        speedy({.options = {.rent_in_jail = rent_in_jail},
                .deeds = {{ann, all_deeds() - SquareSet{3, 6, 8, 11}}, {bob, {6, 11}}, {cat, {8}}},
                .mortgaged = {6},
                .jailed = {cat}});
    game.roll(1, 2, Speed::bonus);
    game.act(Verb::buy);
    CHECK(game.square(ann) == (rent_in_jail ? 8 : 11));
    CHECK(game.cash(ann) == 2500 - 60 - (rent_in_jail ? 6 : 10));
}

TEST_CASE(
    "the bonus never goes a whole lap to the square that it starts on, and with nowhere to go it stays") {
    Scenario game =
        speedy({.deeds = {{ann, all_deeds() - SquareSet{3}}, {bob, GENERATE(SquareSet{}, SquareSet{3})}}});
    game.roll(1, 2, Speed::bonus);
    if (game.prompt() == Prompt::buy) game.act(Verb::decline);
    CHECK(game.square(ann) == 3);
    CHECK(game.count<event::NoBonusMove>() == 1);
    CHECK(game.asks(ann, Prompt::end_turn));
}

TEST_CASE("jail cancels the bonus move") {
    Scenario game = speedy({.squares = {{ann, GENERATE(23, 0)}}});
    game.roll(3, 4, Speed::bonus);
    if (!game.in_jail(ann)) game.draw("go_to_jail");
    CHECK(game.square(ann) == jail_square);
    CHECK(game.asks(ann, Prompt::end_turn));
}

TEST_CASE("bankruptcy cancels the bonus move") {
    Scenario game = speedy({.cash = {{ann, 0}}});
    game.roll(1, 3, Speed::bonus);
    game.act(Verb::declare_bankruptcy);
    CHECK(game.count<event::Moved>() == 1);
    CHECK(game.asks(bob, Prompt::roll));
}

TEST_CASE("a roll in jail uses the white dice alone, and so does the move that it gives") {
    const auto [turns, second] = GENERATE(table<int, int>({{0, 5}, {2, 4}}));
    Scenario game = speedy({.jailed = {ann}, .jail_turns = turns});
    game.act(Verb::roll);
    CHECK(check(game.rules(), game.state(), Roll::of(5, second, 1)));
    game.throw_dice(5, second);
    CHECK(game.square(ann) == 15 + second);
}

TEST_CASE("after the fine or a jail card all three dice are thrown") {
    Scenario game = speedy({.jailed = {ann}, .jail_cards = {{Deck::chance, ann}}});
    game.act(GENERATE(Verb::pay_fine, Verb::use_jail_card));
    game.roll(3, 4, Speed::three);
    CHECK(game.square(ann) == free_parking);
}

TEST_CASE(
    "a utility multiplies all three dice, with the bus and the bonus as 0, however far the token moved") {
    Scenario game = speedy(
        {.squares = {{ann, 10}},
         .deeds = {{ann, all_deeds() - utilities - SquareSet{1}}, {bob, {12}}, {cat, {28}}, {dan, {1}}}});
    SECTION("2, 5 and the bus, moving 2") {
        game.roll(2, 5, Speed::bus);
        game.move(2);
        CHECK(game.cash(bob) == 2500 + 28);
    }
    SECTION("triples") {
        game.roll(3, 3, Speed::three);
        game.move(18);
        CHECK(game.cash(cat) == 2500 + 36);
    }
    SECTION("a number") {
        game.roll(4, 4, Speed::two);
        game.roll(2, 3, Speed::three);
        CHECK(game.cash(cat) == 2500 + 32);
    }
    SECTION("the bonus") {
        game.roll(4, 6, Speed::bonus);
        CHECK(game.cash(cat) == 2500 + 40);
    }
}

TEST_CASE("the utility card throws the white dice alone, and a bonus move after it goes by the first roll") {
    Scenario game = speedy({.deeds = {{ann, all_deeds() - utilities}, {bob, {12}}, {cat, {28}}}});
    game.roll(3, 4, Speed::bonus);
    game.draw("next_utility");
    CHECK(dice_due(game.state()) == 2);
    game.throw_dice(1, 2);
    CHECK(game.cash(bob) == 2500 + 30);
    CHECK(game.cash(cat) == 2500 + 28);
}
