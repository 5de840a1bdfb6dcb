// The effect of every card, and how the decks run out and refill.
#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

constexpr Square chance = 7;
constexpr Square chest = 17;

void draw_in_new_turn(Scenario& game, std::string_view id) {
    game.land_on(chest);
    game.draw(id);
    game.act(Verb::end_turn);
}

/// Thirteen of the sixteen: all but the two about jail, and one "gain_200".
void draw_plain_chest_cards(Scenario& game) {
    for (const char* id : {"advance_go", "gain_10", "gain_20", "gain_25", "gain_45", "gain_100", "gain_100",
                           "gain_100", "pay_50", "pay_100", "pay_150", "collect_each_50", "repairs"}) {
        draw_in_new_turn(game, id);
    }
}

}  // namespace

TEST_CASE("a card moves forward, with salary for passing Go, and resolves its square") {
    const auto [from, id, to, salary] =
        GENERATE(table<Square, const char*, Square, Money>({{7, "advance_5", 5, 200},
                                                            {7, "advance_11", 11, 0},
                                                            {22, "advance_11", 11, 200},
                                                            {22, "advance_24", 24, 0},
                                                            {36, "advance_24", 24, 200},
                                                            {36, "advance_39", 39, 0},
                                                            {7, "next_railroad", 15, 0},
                                                            {22, "next_railroad", 25, 0},
                                                            {36, "next_railroad", 5, 200},
                                                            {7, "next_utility", 12, 0},
                                                            {22, "next_utility", 28, 0},
                                                            {36, "next_utility", 12, 200},
                                                            {22, "back_3", 19, 0}}));
    CAPTURE(from, id);
    Scenario game;
    game.land_on(from);
    game.draw(id);
    CHECK(game.square(ann) == to);
    CHECK(game.cash(ann) == 1500 + salary);
    game.act(Verb::buy);
    CHECK(game.deeds(ann) == SquareSet{to});
}

TEST_CASE("advancing to Go pays one salary, doubled under that option") {
    const bool doubled = GENERATE(false, true);
    Scenario game{{.options = {.double_salary_on_go = doubled}}};
    game.land_on(GENERATE(as<Square>{}, chance, chest));
    game.draw("advance_go");
    CHECK(game.square(ann) == 0);
    CHECK(game.cash(ann) == (doubled ? 1900 : 1700));
}

TEST_CASE("a roll past Go and then a card to Go pay a salary each") {
    Scenario game;
    game.land_on(2);
    game.draw("advance_go");
    CHECK(game.cash(ann) == 1900);
}

TEST_CASE("only the next-railroad card doubles a railroad's rent") {
    const auto [id, rent] = GENERATE(table<const char*, Money>({{"next_railroad", 100}, {"advance_5", 50}}));
    Scenario game{{.deeds = {{bob, {5, 15}}}}};
    game.land_on(36);
    game.draw(id);
    CHECK(game.cash(bob) == 1500 + rent);
}

TEST_CASE("the next utility costs ten times a new throw, whose doubles mean nothing") {
    Scenario game{{.deeds = {{bob, {12}}}}};
    game.land_on(chance);
    game.draw("next_utility");
    CHECK(pending(game.state()) == Pending{Pending::Kind::dice, ann});
    game.throw_dice(4, 4);
    CHECK(game.cash(bob) == 1580);
    CHECK(game.square(ann) == 12);
    CHECK(game.prompt() == Prompt::end_turn);
}

TEST_CASE("the throw for a utility neither takes away an extra roll nor counts as a third double") {
    Scenario game{{.squares = {{ann, 10}}, .deeds = {{bob, utilities}}}};
    game.roll(5, 5);
    game.roll(1, 1);
    game.draw("next_utility");
    game.throw_dice(3, GENERATE(3, 4));
    CHECK(game.square(ann) == 28);
    CHECK(game.asks(ann, Prompt::roll));
}

TEST_CASE("no dice are thrown for a utility where no rent is due") {
    Scenario game{
        GENERATE(Position{.deeds = {{ann, {12}}}}, Position{.deeds = {{bob, {12}}}, .mortgaged = {12}},
                 Position{.options = {.rent_in_jail = false}, .deeds = {{bob, {12}}}, .jailed = {bob}})};
    game.land_on(chance);
    game.draw("next_utility");
    CHECK(game.cash(ann) == 1500);
    CHECK(game.prompt() == Prompt::end_turn);
}

TEST_CASE("going back three can lead to a tax, and pays no salary") {
    Scenario game;
    game.land_on(chance);
    game.draw("back_3");
    CHECK(game.cash(ann) == 1300);
}

TEST_CASE("going back three can lead to the other deck") {
    Scenario game;
    game.land_on(36);
    game.draw("back_3");
    CHECK(game.square(ann) == 33);
    CHECK_FALSE(game.can_draw("gain_150"));
    game.draw("gain_45");
    CHECK(game.cash(ann) == 1545);
}

TEST_CASE("a card to jail pays no salary and cancels the extra roll") {
    Scenario game{{.squares = {{ann, GENERATE(31, 34)}}}};
    game.roll(1, 1);
    game.draw("go_to_jail");
    CHECK(game.state().players[ann] == Player{.cash = 1500, .square = jail_square, .in_jail = true});
    CHECK(game.prompt() == Prompt::end_turn);
}

TEST_CASE("money cards move their sums to and from the Bank") {
    const auto [square, sum] = GENERATE(table<Square, Money>({{chance, 50},
                                                              {chance, 150},
                                                              {chance, -15},
                                                              {chest, 10},
                                                              {chest, 20},
                                                              {chest, 25},
                                                              {chest, 45},
                                                              {chest, 100},
                                                              {chest, 200},
                                                              {chest, -50},
                                                              {chest, -100},
                                                              {chest, -150}}));
    Scenario game;
    game.land_on(square);
    game.draw((sum > 0 ? "gain_" : "pay_") + std::to_string(std::abs(sum)));
    CHECK(game.cash(ann) == 1500 + sum);
    CHECK(game.cash(bob) == 1500);
}

TEST_CASE("each-player cards leave out the bankrupt, and do not feed the pot") {
    const auto [square, id, each] = GENERATE(
        table<Square, const char*, Money>({{chance, "pay_each_50", 50}, {chest, "collect_each_50", -50}}));
    Scenario game{{.options = {.free_parking_pot = true}, .jailed = {dan}, .bankrupt = {cat}}};
    game.land_on(square);
    game.draw(id);
    CHECK(game.cash(ann) == 1500 - 2 * each);
    CHECK(game.cash(bob) == 1500 + each);
    CHECK(game.cash(cat) == 0);
    CHECK(game.cash(dan) == 1500 + each);
    CHECK(game.state().pot == 0);
}

TEST_CASE("each-player debts run in turn order after the drawer") {
    Scenario game{{.cash = {{ann, 0}, {bob, 0}, {dan, 0}}, .deeds = {{ann, {6}}, {bob, {8}}, {dan, {9}}}}};
    game.idle_turn();
    game.idle_turn();
    game.land_on(chest);
    game.draw("collect_each_50");
    for (const Seat payer : {dan, ann, bob}) {
        CHECK(game.debt() == Payment{payer, cat, 50, Cause::card});
        game.act(Verb::mortgage, game.deeds(payer).front());
        game.act(Verb::pay_debt);
    }
    CHECK(game.cash(cat) == 1650);
    CHECK(game.asks(cat, Prompt::end_turn));
}

TEST_CASE("repairs count the drawer's own houses and hotels") {
    const int houses = GENERATE(3, 4);
    const auto [square, house, hotel] =
        GENERATE(table<Square, Money, Money>({{chance, 25, 100}, {chest, 40, 115}}));
    Scenario game{{.options = {.houses_per_hotel = houses},
                   .deeds = {{ann, light_blues}, {bob, browns}},
                   .built = {{{6}, houses}, {{8, 9}, houses + 1}, {browns, 2}}}};
    game.land_on(square);
    game.draw("repairs");
    CHECK(game.cash(ann) == 1500 - houses * house - 2 * hotel);
}

TEST_CASE("repairs with no buildings cost nothing") {
    Scenario game{{.cash = {{ann, 0}}}};
    game.land_on(chance);
    game.draw("repairs");
    CHECK(game.prompt() == Prompt::end_turn);
}

TEST_CASE("cards are drawn without replacement, and an empty deck is refilled") {
    Scenario game;
    draw_plain_chest_cards(game);
    game.land_on(chest);
    CHECK_FALSE(game.can_draw("gain_100"));
    game.draw("jail_free");
    const Seat holder = game.state().turn;
    CHECK(game.state().jail_cards(holder) == 1);
    game.act(Verb::end_turn);
    draw_in_new_turn(game, "gain_200");
    draw_in_new_turn(game, "go_to_jail");

    game.land_on(chest);
    CHECK(game.can_draw("gain_100"));
    CHECK(game.can_draw("go_to_jail"));
    CHECK_FALSE(game.can_draw("jail_free"));
    CHECK(game.state().jail_cards(holder) == 1);
}

TEST_CASE("a used or surrendered jail card is discarded, and returns with the refill") {
    Scenario game{{.jailed = {ann}, .jail_cards = {{Deck::chest, ann}}}};
    game.act(GENERATE(Verb::use_jail_card, Verb::resign));
    draw_plain_chest_cards(game);
    draw_in_new_turn(game, "gain_200");
    game.land_on(chest);
    CHECK_FALSE(game.can_draw("jail_free"));
    game.draw("go_to_jail");
    game.act(Verb::end_turn);
    game.land_on(chest);
    CHECK(game.can_draw("jail_free"));
}

TEST_CASE("a player with both jail cards uses or trades Chance's first") {
    Scenario game{{.jailed = {ann}, .jail_cards = {{Deck::chance, ann}, {Deck::chest, ann}}}};
    SECTION("used") {
        game.act(Verb::use_jail_card);
        CHECK(game.state().deck(Deck::chance).jail_card_holder == bank);
    }
    SECTION("traded") {
        game.trade(bob, {.jail_cards = 1}, {.cash = 30});
        CHECK(game.state().deck(Deck::chance).jail_card_holder == bob);
    }
    CHECK(game.state().deck(Deck::chest).jail_card_holder == ann);
}
