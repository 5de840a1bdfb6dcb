// Auctions and trades.
#include "monopoly/rules/scenario.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

void decline(Scenario& game, Square deed) {
    game.land_on(deed);
    game.act(Verb::decline);
}

}  // namespace

TEST_CASE("an auction asks the living seats in turn from the one who declined, and a pass is final") {
    Scenario game{{.options = {.auctions = true}, .bankrupt = {dan}}};
    game.idle_turn();
    decline(game, 39);
    CHECK(game.asks(bob, Prompt::bid));
    game.bid(10);
    CHECK(game.asked() == cat);
    game.act(Verb::pass);
    CHECK(game.asked() == ann);
    game.bid(20);
    game.bid(30);
    CHECK(game.asked() == ann);
    game.bid(450);
    CHECK(game.cash(ann) == 1500);
    game.act(Verb::pass);
    CHECK(game.state().owner(39) == ann);
    CHECK(game.cash(ann) == 1050);
    CHECK(game.cash(bob) == 1500);
    CHECK(game.asks(bob, Prompt::end_turn));
}

TEST_CASE("a bid beats the high bid and is covered by cash") {
    Scenario game{{.options = {.auctions = true}, .cash = {{bob, 0}}, .deeds = {{bob, {5}}}}};
    decline(game, 39);
    CHECK_FALSE(game.allows_bid(0));
    CHECK_FALSE(game.allows_bid(-5));
    CHECK_FALSE(game.allows_bid(1501));
    CHECK(game.allows_bid(1));
    game.bid(99);

    REQUIRE(game.asks(bob, Prompt::bid));
    CHECK_FALSE(game.allows_bid(100));
    game.act(Verb::mortgage, 5);
    CHECK_FALSE(game.allows_bid(99));
    CHECK(game.allows_bid(100));
}

TEST_CASE("the last seat asked may take the deed for a dollar, or leave it with the Bank") {
    Scenario game{{.seats = 3, .options = {.auctions = true}}};
    game.roll(3, 3);
    game.act(Verb::decline);
    game.act(Verb::pass);
    game.act(Verb::pass);
    SECTION("a bid") {
        game.bid(1);
        CHECK(game.state().owner(6) == cat);
        CHECK(game.cash(cat) == 1499);
    }
    SECTION("a pass") {
        game.act(Verb::pass);
        CHECK(game.state().owner(6) == bank);
    }
    CHECK(game.asks(ann, Prompt::roll));
}

TEST_CASE("a trade moves everything or nothing, and the interrupted prompt returns") {
    Scenario game{{.deeds = {{ann, {1, 5}}, {cat, {39}}}, .jail_cards = {{Deck::chest, cat}}}};
    if (GENERATE(false, true)) game.land_on(free_parking);
    const State before = game.state();
    game.offer(cat, {.cash = 300, .deeds = {1, 5}}, {.deeds = {39}, .jail_cards = 1});
    REQUIRE(game.asks(cat, Prompt::trade));
    SECTION("accepted") {
        game.act(Verb::accept);
        CHECK(game.deeds(ann) == SquareSet{39});
        CHECK(game.deeds(cat) == SquareSet{1, 5});
        CHECK(game.cash(ann) == 1200);
        CHECK(game.cash(cat) == 1800);
        CHECK(game.state().jail_cards(ann) == 1);
        CHECK(game.asks(ann, prompt(before)));
    }
    SECTION("rejected") {
        game.act(Verb::reject);
        CHECK(game.state() == before);
    }
}

TEST_CASE("an offer must be a real exchange with one living rival") {
    const Scenario game{
        {.deeds = {{ann, browns | SquareSet{5}}, {bob, dark_blues | SquareSet{15}}, {cat, {25}}},
         .built = {{{3, 39}, 1}},
         .jail_cards = {{Deck::chance, bob}},
         .bankrupt = {dan}}};
    const Bundle mine{.deeds = {5}};
    const Bundle theirs{.deeds = {15}};
    CHECK(game.allows_offer(bob, mine, theirs));
    CHECK(game.allows_offer(bob, {.cash = 1500}, {.jail_cards = 1}));
    for (const Seat to : {ann, dan, bank, Seat{4}}) CHECK_FALSE(game.allows_offer(to, mine, {.cash = 1}));

    const std::vector<std::pair<Bundle, Bundle>> refused{
        {mine, {}},
        {{}, theirs},
        {{.cash = 5}, {.cash = 10}},
        {{.cash = 5, .deeds = {5}}, {.cash = 10, .deeds = {15}}},
        {{.cash = -5}, theirs},
        {mine, {.cash = -5}},
        {{.cash = 1501}, theirs},
        {mine, {.cash = 1501}},
        {{.deeds = {35}}, theirs},
        {mine, {.deeds = {25}}},
        {mine, {.deeds = {20}}},
        {{.jail_cards = 1}, theirs},
        {mine, {.jail_cards = 2}},
        {mine, {.jail_cards = -1}},
        {{.deeds = {1}}, theirs},
        {mine, {.deeds = {37}}},
    };
    for (std::size_t at = 0; at < refused.size(); ++at) {
        CAPTURE(at);
        CHECK_FALSE(game.allows_offer(bob, refused[at].first, refused[at].second));
    }
}

TEST_CASE("each side's cash after a trade must cover its fees") {
    const Scenario game{
        {.cash = {{ann, 100}, {bob, 0}}, .deeds = {{ann, {5}}, {bob, {39, 1}}}, .mortgaged = {5, 39}}};
    CHECK(game.allows_offer(bob, {.cash = 80}, {.deeds = {39}}));
    CHECK_FALSE(game.allows_offer(bob, {.cash = 81}, {.deeds = {39}}));
    CHECK(game.allows_offer(bob, {.cash = 10, .deeds = {5}}, {.deeds = {1}}));
    CHECK_FALSE(game.allows_offer(bob, {.cash = 9, .deeds = {5}}, {.deeds = {1}}));
}

TEST_CASE("a jail card is bought at a negotiated price, with three counters at most") {
    Scenario game{{.jailed = {ann}, .jail_cards = {{Deck::chance, bob}}}};
    const Bundle card{.jail_cards = 1};
    game.offer(bob, {.cash = 10}, card);
    CHECK_FALSE(game.allows_counter({.cash = 45}, card));
    game.counter(card, {.cash = 45});
    CHECK(game.asks(ann, Prompt::trade));
    game.counter({.cash = 20}, card);
    game.counter(card, {.cash = 35});
    CHECK_FALSE(game.allows_counter({.cash = 30}, card));
    game.act(Verb::accept);
    game.act(Verb::use_jail_card);
    CHECK(game.cash(ann) == 1465);
    CHECK(game.cash(bob) == 1535);
    CHECK_FALSE(game.in_jail(ann));
}

TEST_CASE("jail cards on both sides of a trade cross over") {
    Scenario game{{.jail_cards = {{Deck::chance, ann}, {Deck::chest, bob}}}};
    game.trade(bob, {.jail_cards = 1}, {.jail_cards = 1});
    CHECK(game.state().deck(Deck::chance).jail_card_holder == bob);
    CHECK(game.state().deck(Deck::chest).jail_card_holder == ann);
}

TEST_CASE("the seat whose offer was accepted has its fees and lift first") {
    const bool countered = GENERATE(false, true);
    Scenario game{{.deeds = {{ann, {5}}, {bob, {15}}}, .mortgaged = {5, 15}}};
    game.offer(bob, {.deeds = {5}}, {.deeds = {15}});
    if (countered) game.counter({.deeds = {15}}, {.deeds = {5}});
    game.act(Verb::accept);
    const Seat first = countered ? bob : ann;
    const Seat second = countered ? ann : bob;
    CHECK(game.asks(first, Prompt::lift));
    CHECK(game.cash(first) == 1490);
    CHECK(game.cash(second) == 1500);
    game.act(Verb::done);
    CHECK(game.asks(second, Prompt::lift));
    CHECK(game.cash(second) == 1490);
    game.act(Verb::done);
    CHECK(game.asks(ann, Prompt::roll));
}

TEST_CASE("every offer and counter at a debt must leave the debtor able to raise it") {
    Scenario game{{.cash = {{ann, 0}}, .deeds = {{ann, {1}}, {bob, {5, 39}}}, .mortgaged = {5}}};
    game.land_on(4);
    const Bundle deed{.deeds = {1}};
    CHECK_FALSE(game.allows_offer(bob, deed, {.cash = 199}));
    CHECK(game.allows_offer(bob, deed, {.cash = 200}));
    CHECK(game.allows_offer(bob, deed, {.deeds = {39}}));
    CHECK_FALSE(game.allows_offer(bob, deed, {.cash = 209, .deeds = {5}}));

    game.offer(bob, deed, {.cash = 300});
    CHECK_FALSE(game.allows_counter({.cash = 199}, deed));
    game.counter({.cash = 200}, deed);
    CHECK_FALSE(game.allows_counter(deed, {.cash = 199}));
    game.act(Verb::accept);
    REQUIRE(game.asks(ann, Prompt::debt));
    game.act(Verb::pay_debt);
    CHECK(game.cash(ann) == 0);
}

TEST_CASE("a debtor pays the fees of a trade but gets no lift, while the other side does") {
    Scenario game{{.cash = {{ann, 0}}, .deeds = {{ann, {15}}, {bob, {5}}}, .mortgaged = {5, 15}}};
    game.land_on(4);
    game.trade(bob, {.deeds = {15}}, {.cash = 400, .deeds = {5}});
    CHECK(game.cash(ann) == 390);
    CHECK(game.asks(bob, Prompt::lift));
    game.act(Verb::done);
    CHECK(game.asks(ann, Prompt::debt));
}

TEST_CASE("a debt for rent stands when the deed changes hands") {
    Scenario game{{.cash = {{ann, 0}}, .deeds = {{ann, {1}}, {bob, {39}}}}};
    game.land_on(39);
    game.trade(bob, {.deeds = {1}}, {.deeds = {39}});
    CHECK(game.debt() == Payment{ann, bob, 50, Cause::rent, 39});
}
