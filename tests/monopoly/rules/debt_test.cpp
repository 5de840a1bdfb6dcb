// Debt, bankruptcy and the end of the game.
#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

/// Ann owns little, and is two squares from Bob's hotel.
Position facing_ruin(int seats, Money heir_cash) {
    return {.seats = seats,
            .options = {.auctions = true},
            .cash = {{ann, 10}, {bob, heir_cash}},
            .squares = {{ann, 37}},
            .deeds = {{ann, {1, 3, 5, 12}}, {bob, dark_blues}},
            .built = {{browns, 1}, {dark_blues, 4}},
            .mortgaged = {5},
            .jail_cards = {{Deck::chest, ann}}};
}

void pass_auction(Scenario& game) {
    const Square deed = game.on_auction();
    REQUIRE(deed != no_square);
    while (game.on_auction() == deed) game.act(Verb::pass);
}

void play_out_round(Scenario& game) {
    for (int turn = players_left(game.state()); turn > 0; --turn) game.idle_turn();
}

}  // namespace

TEST_CASE("a payment that cash covers exactly is made at once") {
    Scenario game{{.cash = {{ann, 50}}, .deeds = {{bob, {39}}}}};
    game.land_on(39);
    CHECK(game.cash(ann) == 0);
    CHECK(game.asks(ann, Prompt::end_turn));
}

TEST_CASE("nothing moves until a debt is paid, and the extra roll survives it") {
    Scenario game{{.cash = {{ann, 49}}, .squares = {{ann, 37}}, .deeds = {{ann, {1}}, {bob, {39}}}}};
    game.roll(1, 1);
    CHECK_FALSE(game.allows(Verb::pay_debt));
    game.act(Verb::mortgage, 1);
    CHECK(game.cash(ann) == 79);
    CHECK(game.cash(bob) == 1500);
    CHECK_FALSE(game.allows(Verb::declare_bankruptcy));
    game.act(Verb::pay_debt);
    CHECK(game.cash(ann) == 29);
    CHECK(game.cash(bob) == 1550);
    CHECK(game.asks(ann, Prompt::roll));
}

TEST_CASE("bankruptcy is refused while cash, buildings and mortgages can cover the debt") {
    const Money cash = GENERATE(39, 40);
    Scenario game{
        {.cash = {{ann, cash}}, .deeds = {{ann, {1, 3, 5}}}, .built = {{browns, 2}}, .mortgaged = {5}}};
    game.land_on(4);
    CHECK(game.allows(Verb::declare_bankruptcy) == (cash == 39));
    CHECK_FALSE(game.allows(Verb::resign));
}

TEST_CASE("for rent the owner inherits everything, and settles it before the turn passes on") {
    Scenario game{facing_ruin(3, 1500)};
    game.roll(1, 1);
    game.act(Verb::declare_bankruptcy);
    CHECK(game.state().players[ann] == Player{.square = 39, .out_order = 1});
    CHECK(game.deeds(bob) == SquareSet{1, 3, 5, 12, 37, 39});
    CHECK(game.state().mortgaged == SquareSet{5});
    CHECK(game.state().bank_houses == 32);
    CHECK(game.state().jail_cards(bob) == 1);
    CHECK(game.cash(bob) == 1500 + 10 + 2 * 25 - 10);
    REQUIRE(game.asks(bob, Prompt::lift));
    game.act(Verb::unmortgage, 5);
    CHECK(game.cash(bob) == 1450);
    game.act(Verb::done);
    CHECK(game.asks(bob, Prompt::roll));
}

TEST_CASE("a bankrupt's hotels are sold even when the Bank has no houses") {
    const SquareSet housed = pinks | oranges | reds;
    Scenario game{{.cash = {{ann, 0}},
                   .deeds = {{ann, browns}, {bob, housed | dark_blues}},
                   .built = {{browns, 4}, {housed | SquareSet{39}, 3}, {{37}, 2}}}};
    REQUIRE(game.state().bank_houses == 0);
    game.land_on(39);
    game.act(Verb::declare_bankruptcy);
    CHECK(game.cash(bob) == 1500 + 8 * 25);
    CHECK(game.state().bank_hotels == 12);
    CHECK(game.state().bank_houses == 0);
}

TEST_CASE("an heir who lacks the cash for the fees owes them as one debt") {
    Scenario game{{.options = {.auctions = true},
                   .cash = {{ann, 0}, {bob, 0}},
                   .deeds = {{ann, greens}, {bob, {3}}},
                   .mortgaged = greens}};
    game.land_on(3);
    game.act(Verb::declare_bankruptcy);
    CHECK(game.debt() == Payment{bob, bank, 15 + 15 + 16, Cause::mortgage_fee});

    SECTION("and may trade to pay, keeping the lift of what is left") {
        game.trade(cat, {.deeds = {31}}, {.cash = 200});
        CHECK(game.asks(cat, Prompt::lift));
        game.act(Verb::done);
        game.act(Verb::pay_debt);
        REQUIRE(game.asks(bob, Prompt::lift));
        CHECK_FALSE(game.allows(Verb::unmortgage, 31));
        game.act(Verb::unmortgage, 32);
        CHECK(game.cash(bob) == 200 - 46 - 150);
    }
    SECTION("or goes bankrupt to the Bank in turn") {
        game.act(Verb::declare_bankruptcy);
        CHECK(game.state().mortgaged.empty());
        for (const Square deed : {3, 31, 32, 34}) {
            CHECK(game.on_auction() == deed);
            CHECK(game.asked() == cat);
            pass_auction(game);
        }
        CHECK(game.asks(cat, Prompt::roll));
    }
}

TEST_CASE("the Bank takes deeds back unmortgaged and jail cards to the discards, and the pot gets nothing") {
    Scenario game{{.options = {.free_parking_pot = true},
                   .cash = {{ann, 5}},
                   .deeds = {{ann, {1, 3, 5}}},
                   .built = {{browns, 1}},
                   .mortgaged = {5},
                   .jail_cards = {{Deck::chance, ann}}}};
    if (GENERATE(true, false)) {
        game.land_on(4);
        game.act(Verb::declare_bankruptcy);
    } else {
        game.act(Verb::resign);
    }
    for (const Square deed : {1, 3, 5}) CHECK(game.state().owner(deed) == bank);
    CHECK(game.state().mortgaged.empty());
    CHECK(game.state().bank_houses == 32);
    CHECK(game.state().deck(Deck::chance).jail_card_holder == bank);
    CHECK(game.state().pot == 0);
    CHECK(game.asks(bob, Prompt::roll));
}

TEST_CASE("an estate is auctioned in board order, each deed from the next living seat") {
    Scenario game{
        {.options = {.auctions = true}, .deeds = {{ann, {39, 5}}}, .mortgaged = {5}, .bankrupt = {bob}}};
    game.act(Verb::resign);
    CHECK(game.on_auction() == 5);
    CHECK(game.asked() == cat);
    game.bid(40);
    game.act(Verb::pass);
    CHECK(game.cash(cat) == 1460);
    CHECK(game.state().mortgaged.empty());
    CHECK(game.on_auction() == 39);
    CHECK(game.asked() == cat);
    pass_auction(game);
    CHECK(game.asks(cat, Prompt::roll));
}

TEST_CASE("a card ruins a rival outside their turn, and the turn then goes on") {
    const bool inherits = GENERATE(false, true);
    Scenario game{{.options = {.auctions = true, .card_creditor_inherits = inherits},
                   .cash = {{bob, 20}},
                   .deeds = {{bob, {5}}},
                   .mortgaged = {5},
                   .jailed = {bob},
                   .jail_cards = {{Deck::chance, bob}}}};
    game.roll(1, 1);
    game.draw("collect_each_50");
    REQUIRE(game.asks(bob, Prompt::debt));
    game.act(Verb::declare_bankruptcy);
    CHECK(game.state().players[bob] == Player{.square = jail_square, .out_order = 1});
    CHECK(game.state().owner(5) == (inherits ? ann : bank));
    CHECK(game.state().jail_cards(ann) == (inherits ? 1 : 0));
    CHECK(game.cash(cat) == 1500);
    if (inherits) {
        game.act(Verb::done);
    } else {
        CHECK(game.asks(cat, Prompt::bid));
        pass_auction(game);
    }
    CHECK(game.cash(ann) == 1500 + 20 + 100 - (inherits ? 10 : 0));
    CHECK(game.asks(ann, Prompt::roll));
}

TEST_CASE("a drawer ruined partway through paying each player owes the rest nothing") {
    const bool inherits = GENERATE(false, true);
    Scenario game{
        {.options = {.card_creditor_inherits = inherits}, .cash = {{ann, 60}}, .deeds = {{ann, {1}}}}};
    game.land_on(7);
    game.draw("pay_each_50");
    CHECK(game.debt() == Payment{ann, cat, 50, Cause::card});
    game.act(Verb::declare_bankruptcy);
    CHECK(game.cash(bob) == 1550);
    CHECK(game.cash(cat) == 1510);
    CHECK(game.cash(dan) == 1500);
    CHECK(game.state().owner(1) == (inherits ? cat : bank));
    CHECK(game.asks(bob, Prompt::roll));
}

TEST_CASE("a drawer ruined by an inheritance collects from nobody else") {
    Scenario game{{.options = {.card_creditor_inherits = true},
                   .cash = {{ann, 0}, {bob, 0}},
                   .deeds = {{bob, {5}}},
                   .mortgaged = {5}}};
    game.land_on(17);
    game.draw("collect_each_50");
    game.act(Verb::declare_bankruptcy);
    REQUIRE(game.asks(ann, Prompt::debt));
    game.act(Verb::declare_bankruptcy);
    CHECK(game.cash(cat) == 1500);
    CHECK(game.cash(dan) == 1500);
    CHECK(game.asks(cat, Prompt::roll));
}

TEST_CASE("a player ruined by the jail fine never makes the move") {
    Scenario game{{.cash = {{ann, 49}}, .jailed = {ann}, .jail_turns = 2}};
    game.roll(2, 3);
    game.act(Verb::declare_bankruptcy);
    CHECK(game.state().players[ann] == Player{.square = jail_square, .out_order = 1});
    CHECK(game.asks(bob, Prompt::roll));
}

TEST_CASE("the last player wins at once, with the estate but before any fee or auction") {
    Scenario game{facing_ruin(2, 0)};
    SECTION("by rent") {
        game.roll(1, 1);
        game.act(Verb::declare_bankruptcy);
        CHECK(game.state().owner(5) == bob);
        CHECK(game.cash(bob) == 60);
    }
    SECTION("by resignation") {
        game.act(Verb::resign);
        CHECK(game.state().owner(5) == bank);
    }
    CHECK(game.won_by(bob));
    CHECK(legal_actions(game.rules(), game.state()).empty());
    CHECK_FALSE(game.allows(Verb::roll));
}

TEST_CASE("net worth counts deeds at their price, half if mortgaged, and buildings at cost") {
    const int houses = GENERATE(3, 4);
    const Scenario game{{.options = {.houses_per_hotel = houses},
                         .deeds = {{ann, {5, 12, 37, 39}}},
                         .built = {{{37}, houses}, {{39}, houses + 1}},
                         .mortgaged = {12}}};
    CHECK(net_worth(game.rules(), game.state(), ann) == 1500 + 200 + 75 + 750 + (2 * houses + 1) * 200);
}

TEST_CASE("a round limit lets the last round finish, and then the highest net worth wins") {
    Scenario game{{.options = {.round_limit = 2}, .cash = {{cat, 1101}}, .deeds = {{cat, {39}}}}};
    play_out_round(game);
    CHECK(game.asks(ann, Prompt::roll));
    play_out_round(game);
    CHECK(game.won_by(cat));
    CHECK(game.state().round == 2);
}

TEST_CASE("a tie at the round limit goes to more cash, then to the earlier seat") {
    const Money cash = GENERATE(1500, 1499);
    Scenario game{
        {.options = {.round_limit = 1}, .cash = {{ann, 1100}, {bob, cash}}, .deeds = {{ann, {39}}}}};
    play_out_round(game);
    CHECK(game.won_by(cash == 1500 ? bob : cat));
}

TEST_CASE("an estate is settled before the round limit ends the game") {
    Scenario game{{.seats = 3, .options = {.auctions = true, .round_limit = 1}, .deeds = {{cat, {39}}}}};
    game.idle_turn();
    game.idle_turn();
    game.act(Verb::resign);
    game.act(Verb::pass);
    game.bid(1);
    CHECK(game.won_by(bob));
}

TEST_CASE("adjourning ends the game as it stands, at any moment") {
    Scenario game{{.cash = {{ann, 10}, {bob, 1600}}, .deeds = {{ann, {1}}, {dan, {5}}}, .bankrupt = {cat}}};
    SECTION("with dice in the air") {
        game.act(Verb::roll);
    }
    SECTION("with an offer open at a debt") {
        game.land_on(4);
        game.offer(dan, {.deeds = {1}}, {.cash = 900});
    }
    game.adjourn();
    CHECK(game.won_by(dan));
    CHECK(game.cash(ann) == 10);
    const auto order = ranking(game.rules(), game.state());
    CHECK(std::vector(order.begin(), order.end()) == std::vector{dan, bob, ann, cat});
}

TEST_CASE("of the bankrupt, the last to fall ranks highest") {
    Scenario game;
    game.idle_turn();
    for (int resigned = 0; resigned < 3; ++resigned) game.act(Verb::resign);
    const auto order = ranking(game.rules(), game.state());
    CHECK(std::vector(order.begin(), order.end()) == std::vector{ann, dan, cat, bob});
}
