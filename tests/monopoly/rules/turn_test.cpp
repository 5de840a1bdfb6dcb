// Moving, landing, rent and jail.
#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

using Verbs = std::vector<Verb>;

Verbs verbs_of(const Scenario& game) {
    Verbs verbs;
    for (const Action& action : legal_actions(game.rules(), game.state())) {
        if (verbs.empty() || verbs.back() != action.verb) verbs.push_back(action.verb);
    }
    return verbs;
}

}  // namespace

TEST_CASE("only the pending seat acts, and only real dice are thrown when due") {
    Scenario game;
    const auto accepts = [&](const Outcome& outcome) { return !check(game.rules(), game.state(), outcome); };
    CHECK(check(game.rules(), game.state(), bob, {Verb::roll}).has_value());
    CHECK_FALSE(accepts(Roll::of(1, 2)));
    game.act(Verb::roll);
    CHECK(pending(game.state()) == Pending{Pending::Kind::dice, ann});
    CHECK(verbs_of(game).empty());
    CHECK(accepts(Roll::of(6, 1)));
    CHECK_FALSE(accepts(Roll::of(0, 3)));
    CHECK_FALSE(accepts(Roll::of(3, 7)));
    CHECK_FALSE(accepts(Drawn{Deck::chance, 0}));
}

TEST_CASE("each prompt allows its own actions and no others") {
    using enum Verb;
    Scenario game{{.options = {.auctions = true},
                   .cash = {{ann, 199}},
                   .deeds = {{ann, browns | utilities}, {bob, {5}}},
                   .built = {{browns, 1}},
                   .mortgaged = {5, 12}}};
    const auto can_offer = [&] { return game.allows_offer(bob, {.cash = 20}, {.deeds = {5}}); };
    SECTION("roll") {
        CHECK(verbs_of(game) == Verbs{roll, resign, build, sell_building, sell_all, mortgage, unmortgage});
        CHECK(can_offer());
    }
    SECTION("end_turn") {
        game.land_on(free_parking);
        CHECK(verbs_of(game) ==
              Verbs{resign, end_turn, build, sell_building, sell_all, mortgage, unmortgage});
        CHECK(can_offer());
    }
    SECTION("buy and bid") {
        game.land_on(6);
        CHECK(verbs_of(game) == Verbs{buy, decline, sell_building, sell_all, mortgage});
        CHECK_FALSE(can_offer());
        game.act(decline);
        CHECK(verbs_of(game) == Verbs{pass, sell_building, sell_all, mortgage, bid});
        CHECK_FALSE(can_offer());
    }
    SECTION("debt") {
        game.land_on(4);
        CHECK(verbs_of(game) == Verbs{sell_building, sell_all, mortgage});
        CHECK(can_offer());
    }
    SECTION("trade and lift") {
        game.offer(bob, {.cash = 20}, {.deeds = {5}});
        CHECK(verbs_of(game) == Verbs{accept, reject});
        CHECK_FALSE(game.allows_offer(ann, {.deeds = {5}}, {.cash = 30}));
        game.act(accept);
        CHECK(verbs_of(game) == Verbs{done, sell_building, sell_all, mortgage, unmortgage});
        CHECK_FALSE(game.allows_offer(bob, {.deeds = {28}}, {.cash = 30}));
    }
}

TEST_CASE("turns go round the living seats, and the round rises at the wrap") {
    Scenario game{{.bankrupt = {cat}}};
    game.idle_turn();
    CHECK(game.asks(bob, Prompt::roll));
    game.idle_turn();
    CHECK(game.asks(dan, Prompt::roll));
    CHECK(game.state().round == 1);
    game.act(Verb::resign);
    CHECK(game.asks(ann, Prompt::roll));
    CHECK(game.state().round == 2);
}

TEST_CASE("the round still rises once seat 0 is out") {
    Scenario game{{.seats = 3}};
    game.act(Verb::resign);
    game.idle_turn();
    game.idle_turn();
    CHECK(game.asks(bob, Prompt::roll));
    CHECK(game.state().round == 2);
}

TEST_CASE("Go pays once, and double only for stopping there under that option") {
    const bool doubled = GENERATE(false, true);
    Scenario game{{.options = {.double_salary_on_go = doubled},
                   .squares = {{ann, 36}, {bob, 39}},
                   .deeds = {{ann, {3}}, {bob, {6}}}}};
    game.roll(2, 2);
    CHECK(game.square(ann) == 0);
    CHECK(game.cash(ann) == (doubled ? 1900 : 1700));
    game.roll(1, 2);
    CHECK(game.cash(ann) == (doubled ? 1900 : 1700));
    game.act(Verb::end_turn);
    game.roll(3, 4);
    CHECK(game.square(bob) == 6);
    CHECK(game.cash(bob) == 1700);
}

TEST_CASE("salary arrives in time to pay for the square") {
    Scenario game{{.cash = {{ann, 0}}, .squares = {{ann, 39}}}};
    game.roll(2, 3);
    CHECK(game.cash(ann) == 0);
    CHECK(game.prompt() == Prompt::end_turn);
}

TEST_CASE("taxes cost 200 and 100, and Free Parking, a visit to Jail and one's own deed nothing") {
    const auto [square, cost] =
        GENERATE(table<Square, Money>({{4, 200}, {38, 100}, {20, 0}, {10, 0}, {39, 0}}));
    Scenario game{{.deeds = {{ann, {39}}}}};
    game.land_on(square);
    CHECK(game.cash(ann) == 1500 - cost);
    CHECK(game.state().pot == 0);
    CHECK_FALSE(game.in_jail(ann));
    CHECK(game.prompt() == Prompt::end_turn);
}

TEST_CASE("a deed is offered to a player who lacks the cash, who may raise it") {
    Scenario game{{.cash = {{ann, 300}}, .deeds = {{ann, {5}}}}};
    game.land_on(39);
    CHECK(game.prompt() == Prompt::buy);
    CHECK_FALSE(game.allows(Verb::buy));
    game.act(Verb::mortgage, 5);
    game.act(Verb::buy);
    CHECK(game.cash(ann) == 0);
    CHECK(game.state().owner(39) == ann);
}

TEST_CASE("without auctions a declined deed stays with the Bank") {
    Scenario game;
    game.land_on(39);
    game.act(Verb::decline);
    CHECK(game.state().owner(39) == bank);
    CHECK(game.asks(ann, Prompt::end_turn));
}

TEST_CASE("doubles roll again, and the third jails without a move") {
    Scenario game{{.squares = {{ann, 10}}, .deeds = {{ann, {32}}}}};
    game.roll(5, 5);
    CHECK_FALSE(game.allows(Verb::end_turn));
    game.roll(6, 6);
    game.roll(4, 4);
    CHECK(game.square(ann) == jail_square);
    CHECK(game.in_jail(ann));
    CHECK(game.cash(ann) == 1500);
    CHECK(game.prompt() == Prompt::end_turn);
}

TEST_CASE("doubles are counted afresh each turn") {
    Scenario game{{.seats = 2, .deeds = {{ann, {23}}}}};
    game.roll(5, 5);
    game.roll(5, 5);
    game.roll(1, 2);
    game.act(Verb::end_turn);
    game.roll(5, 5);
    CHECK(game.asks(bob, Prompt::roll));
}

TEST_CASE("Go to Jail pays no salary and cancels the extra roll") {
    Scenario game{{.squares = {{ann, 20}}}};
    game.roll(5, 5);
    CHECK(game.in_jail(ann));
    CHECK(game.square(ann) == jail_square);
    CHECK(game.cash(ann) == 1500);
    CHECK(game.prompt() == Prompt::end_turn);
    CHECK_FALSE(game.allows(Verb::pay_fine));
}

TEST_CASE("rent follows the owner's holdings, mortgaged ones included") {
    const auto rent = [](Square square, const Position& position) {
        Scenario game{position};
        game.land_on(square);
        CHECK(game.cash(ann) + game.cash(bob) == 3000);
        return 1500 - game.cash(ann);
    };
    CHECK(rent(39, {.deeds = {{bob, dark_blues}}, .mortgaged = {39}}) == 0);
    CHECK(rent(39, {.deeds = {{bob, dark_blues}}, .mortgaged = {37}}) == 100);
    CHECK(rent(39, {.deeds = {{bob, dark_blues}}, .built = {{{37}, 1}}}) == 100);
    CHECK(rent(39, {.deeds = {{bob, {39}}, {cat, {37}}}}) == 50);
    CHECK(rent(15, {.deeds = {{bob, {5, 15, 25}}, {cat, {35}}}, .mortgaged = {5, 25}}) == 100);
    CHECK(rent(15, {.deeds = {{bob, railroads}}, .mortgaged = {15}}) == 0);
    CHECK(rent(12, {.deeds = {{bob, utilities}}, .mortgaged = {28}}) == 30);
    CHECK(rent(39, {.deeds = {{bob, {39}}}, .jailed = {bob}}) == 50);
    CHECK(rent(39, {.options = {.rent_in_jail = false}, .deeds = {{bob, {39}}}, .jailed = {bob}}) == 0);
    CHECK(rent(39, {.options = {.rent_in_jail = false}, .squares = {{bob, 10}}, .deeds = {{bob, {39}}}}) ==
          50);
}

TEST_CASE("doubles out of jail give no extra roll") {
    Scenario game{{.jailed = {ann}, .jail_turns = GENERATE(0, 1, 2)}};
    game.roll(5, 5);
    CHECK(game.state().players[ann] == Player{.cash = 1500, .square = free_parking});
    CHECK(game.prompt() == Prompt::end_turn);
}

TEST_CASE("after the fine or a card, the roll is an ordinary one") {
    const Verb exit = GENERATE(Verb::pay_fine, Verb::use_jail_card);
    Scenario game{{.jailed = {ann}, .jail_turns = GENERATE(0, 1), .jail_cards = {{Deck::chest, ann}}}};
    game.act(exit);
    CHECK(game.cash(ann) == (exit == Verb::pay_fine ? 1450 : 1500));
    CHECK(game.state().jail_cards(ann) == (exit == Verb::pay_fine ? 1 : 0));
    CHECK_FALSE(game.in_jail(ann));
    game.roll(5, 5);
    CHECK(game.square(ann) == free_parking);
    CHECK(game.prompt() == Prompt::roll);
}

TEST_CASE("the ways out of jail have their conditions") {
    const Scenario at_large{{.jail_cards = {{Deck::chest, ann}}}};
    CHECK_FALSE(at_large.allows(Verb::pay_fine));
    CHECK_FALSE(at_large.allows(Verb::use_jail_card));
    const Scenario poor{{.cash = {{ann, 49}}, .jailed = {ann}, .jail_cards = {{Deck::chest, bob}}}};
    CHECK_FALSE(poor.allows(Verb::pay_fine));
    CHECK_FALSE(poor.allows(Verb::use_jail_card));
    const Scenario third_turn{{.jailed = {ann}, .jail_turns = 2, .jail_cards = {{Deck::chest, ann}}}};
    CHECK_FALSE(third_turn.allows(Verb::pay_fine));
    CHECK(third_turn.allows(Verb::use_jail_card));
}

TEST_CASE("two failed rolls stay in jail, and the third pays and moves") {
    Scenario game{{.seats = 2, .jailed = {ann}}};
    for (int failure = 1; failure <= 2; ++failure) {
        game.roll(4, 6);
        CHECK(game.in_jail(ann));
        CHECK(game.square(ann) == jail_square);
        game.act(Verb::end_turn);
        game.idle_turn();
    }
    game.roll(4, 6);
    CHECK(game.state().players[ann] == Player{.cash = 1450, .square = free_parking});
    CHECK(game.prompt() == Prompt::end_turn);
}

TEST_CASE("a third failure without the cash is a debt, and the move waits for it") {
    Scenario game{{.cash = {{ann, 0}},
                   .deeds = {{ann, {6, 8}}, {bob, {15}}},
                   .jailed = {ann},
                   .jail_turns = 2,
                   .jail_cards = {{Deck::chance, ann}}}};
    game.roll(2, 3);
    CHECK(game.debt() == Payment{ann, bank, 50, Cause::jail_fine});
    CHECK(game.in_jail(ann));
    CHECK_FALSE(game.allows(Verb::use_jail_card));
    game.act(Verb::mortgage, 6);
    game.act(Verb::pay_debt);
    CHECK_FALSE(game.in_jail(ann));
    CHECK(game.square(ann) == 15);
    CHECK(game.debt() == Payment{ann, bob, 25, Cause::rent, 15});
}

TEST_CASE("a jailed player builds, trades and bids") {
    Scenario game{
        {.seats = 2, .options = {.auctions = true}, .deeds = {{ann, browns}, {bob, {5}}}, .jailed = {ann}}};
    game.act(Verb::build, 1);
    game.trade(bob, {.cash = 250}, {.deeds = {5}});
    game.roll(1, 2);
    game.act(Verb::end_turn);
    game.land_on(39);
    game.act(Verb::decline);
    game.act(Verb::pass);
    game.bid(100);
    CHECK(game.in_jail(ann));
    CHECK(game.deeds(ann) == SquareSet{1, 3, 5, 39});
}

TEST_CASE("the pot gathers taxes, fines and card payments for whoever lands on Free Parking") {
    Scenario game{{.options = {.free_parking_pot = true},
                   .deeds = {{dan, {5}}},
                   .mortgaged = {5},
                   .jailed = {ann, bob},
                   .jail_turns = 1}};
    game.act(Verb::pay_fine);
    game.land_on(4);
    game.act(Verb::end_turn);
    game.act(Verb::pay_fine);
    game.land_on(7);
    game.draw("pay_15");
    game.act(Verb::end_turn);
    CHECK(game.state().pot == 315);

    game.trade(dan, {.cash = 100}, {.deeds = {5}});
    game.act(Verb::done);
    game.act(Verb::unmortgage, 5);
    game.act(Verb::resign);
    CHECK(game.state().pot == 315);

    game.land_on(free_parking);
    CHECK(game.cash(dan) == 1600 + 315);
    CHECK(game.state().pot == 0);
}

TEST_CASE("the fine after a third failure reaches the pot before the move does") {
    Scenario game{{.options = {.free_parking_pot = true}, .jailed = {ann}, .jail_turns = 2}};
    game.roll(4, 6);
    CHECK(game.cash(ann) == 1500);
    CHECK(game.state().pot == 0);
}
