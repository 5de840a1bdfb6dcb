// Offers, answers and manners.
#include "monopoly/bots/bot_game.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

/// Ann and Bob each hold the street that the other lacks.
Position swap_in_the_air(int seats) {
    return {.seats = seats, .deeds = {{ann, {16, 18, 24}}, {bob, {19, 21, 23}}}};
}

struct Asked {
    int round = 0;
    Action offer;
};

/// Ann is the bot, nobody else does anything, and every offer is refused.
std::vector<Asked> offers_to_a_wall(Level level, int rounds) {
    Scenario game{swap_in_the_air(4)};
    std::vector<Asked> offers;
    while (game.state().round <= rounds) {
        game.land_on(free_parking);
        for (Action last = play_prompt(game, level); last.verb == Verb::offer;
             last = play_prompt(game, level)) {
            offers.push_back({game.state().round, last});
            game.act(Verb::reject);
        }
        for (int rival = 0; rival < 3; ++rival) game.idle_turn();
    }
    return offers;
}

}  // namespace

TEST_CASE("no level takes a lowball") {
    const Level level = GENERATE(Level::easy, Level::medium, Level::hard);
    const auto [give, get] = GENERATE(table<Bundle, Bundle>({
        {{.cash = 1}, {.deeds = {5}}},
        {{.cash = 190}, {.deeds = {5}}},
        {{.cash = 260}, {.deeds = {19}}},
        {{.deeds = {1}}, {.deeds = {19}}},
        {{.deeds = {12, 28}}, {.deeds = {19}}},
        {{.cash = 800}, {.deeds = dark_blues}},
        {{.deeds = {1}}, {.cash = 400}},
        {{.jail_cards = 1}, {.cash = 60}},
        {{.cash = 5}, {.jail_cards = 1}},
    }));
    Scenario game{{.deeds = {{ann, {1, 12, 16, 18, 28}}, {bob, {5, 19, 37, 39}}},
                   .mortgaged = utilities,
                   .jail_cards = {{Deck::chance, ann}, {Deck::chest, bob}}}};
    game.offer(bob, give, get);
    CAPTURE(level, give.cash, get.cash, give.deeds, get.deeds);
    CHECK(ask(game, level).action.verb != Verb::accept);
}

TEST_CASE("every level takes a handsome price for a stray deed") {
    Scenario game{{.deeds = {{bob, {12}}}}};
    game.offer(bob, {.cash = 400}, {.deeds = {12}});
    CHECK(ask(game, GENERATE(Level::easy, Level::medium, Level::hard)).action.verb == Verb::accept);
}

TEST_CASE("Medium and Hard counter with a price, which is higher for a deed that completes a group") {
    const Level level = GENERATE(Level::medium, Level::hard);
    const auto price_for = [&](SquareSet buyer_holds) {
        Scenario game{{.deeds = {{ann, buyer_holds}, {bob, {19}}}}};
        game.offer(bob, {.cash = 100}, {.deeds = {19}});
        const Action answer = ask(game, level).action;
        REQUIRE(answer.verb == Verb::counter);
        CHECK(answer.give.deeds == SquareSet{19});
        return answer.get.cash;
    };
    CHECK(price_for({}) >= 200);
    CHECK(price_for({16, 18}) > price_for({}) + 100);
}

TEST_CASE("for a deed that completes a group, Hard holds out for its price") {
    const auto answer_to = [](Money cash) {
        Scenario game{{.deeds = {{ann, {16, 18}}, {bob, {19}}}}};
        game.offer(bob, {.cash = cash}, {.deeds = {19}});
        return ask(game, Level::hard).action;
    };
    const Money price = answer_to(100).get.cash;
    CHECK(answer_to(price - 50).verb == Verb::counter);
    CHECK(answer_to(price).verb == Verb::accept);
}

TEST_CASE("Medium and Hard do not swap a dear group for a cheap one") {
    Scenario game{{.deeds = {{ann, {1, 16, 18}}, {bob, {3, 19}}}}};
    game.offer(bob, {.cash = 140, .deeds = {1}}, {.deeds = {19}});
    CHECK(ask(game, GENERATE(Level::medium, Level::hard)).action.verb != Verb::accept);
}

TEST_CASE("a stalemate lowers a bot's price, but only so far") {
    const auto offered = [](int round, Money cash) {
        Scenario game{{.round = round, .deeds = {{ann, {16, 18}}, {bob, {19}}}}};
        game.offer(bob, {.cash = cash}, {.deeds = {19}});
        return ask(game, Level::medium);
    };
    const auto price_in = [&](int round) {
        Money cash = 200;
        while (offered(round, cash).action.verb != Verb::accept) cash += 10;
        return cash;
    };
    CHECK(price_in(15) < price_in(1));
    CHECK(price_in(60) < price_in(15));
    CHECK(price_in(900) == price_in(60));
    CHECK(price_in(900) >= 300);
    CHECK(offered(15, price_in(15)).reason.id() == "game_has_stalled");
}

TEST_CASE("a refusal gives the reason that decided it") {
    const auto [give, get, why] = GENERATE(table<Bundle, Bundle, std::string>({
        {{.cash = 150}, {.deeds = {5}}, "below_face_value"},
        {{.cash = 260}, {.deeds = {19}}, "hands_over_group"},
        {{.deeds = {1}}, {.deeds = {19}}, "rival_group_is_better"},
        {{.cash = 800}, {.deeds = dark_blues}, "breaks_up_group"},
        {{.deeds = {12}}, {.cash = 150}, "mortgaged_deeds"},
        {{.deeds = {28}}, {.cash = 500}, "price_too_high"},
    }));
    Scenario game{{.deeds = {{ann, {1, 12, 16, 18, 28}}, {bob, {3, 5, 19, 37, 39}}}, .mortgaged = {12}}};
    game.offer(bob, give, get);
    CHECK(ask(game, Level::medium).reason.id() == why);
}

TEST_CASE("two bots find the trade that completes a group") {
    const Level level = GENERATE(Level::easy, Level::medium, Level::hard);
    const int seats = GENERATE(2, 4);
    Scenario game{swap_in_the_air(seats)};
    while (game.state().round < 60 && !game.deeds(ann).includes(oranges) && !game.deeds(ann).includes(reds)) {
        if (game.prompt() == Prompt::roll) game.land_on(free_parking);
        play_prompt(game, level);
    }
    CAPTURE(level, seats);
    CHECK(game.state().round < 60);
}

TEST_CASE("a bot never repeats a refused offer, and backs off from a seat that keeps refusing") {
    const std::vector<Asked> offers =
        offers_to_a_wall(GENERATE(Level::easy, Level::medium, Level::hard), 100);
    REQUIRE(offers.size() >= 2);
    CHECK(offers.size() <= 8);
    for (std::size_t later = 1; later < offers.size(); ++later) {
        CHECK(offers[later].round - offers[later - 1].round >= 1 << std::min<std::size_t>(later - 1, 5));
        for (std::size_t earlier = 0; earlier < later; ++earlier)
            CHECK(offers[earlier].offer != offers[later].offer);
    }
}

TEST_CASE("Medium and Hard buy and sell a jail card for less than the fine") {
    const Level level = GENERATE(Level::medium, Level::hard);
    const auto [prisoner, holder] = GENERATE(table<Seat, Seat>({{ann, bob}, {bob, ann}}));
    Scenario game{{.jailed = {prisoner}, .jail_cards = {{Deck::chest, holder}}}};
    REQUIRE(play_prompt(game, level).verb == Verb::offer);
    REQUIRE(play_prompt(game, level).verb == Verb::accept);
    CHECK(game.state().jail_cards(prisoner) == 1);
    CHECK(game.cash(prisoner) > 1450);
}

TEST_CASE("Medium and Hard sell deeds to survive, but do not rescue their own debtor") {
    const Level level = GENERATE(Level::medium, Level::hard);
    Scenario game{{.cash = {{ann, 0}},
                   .deeds = {{ann, {19}}, {bob, dark_blues}, {cat, {16, 18}}},
                   .built = {{dark_blues, 1}}}};
    game.land_on(39);
    SECTION("a sale") {
        CHECK(play_prompt(game, level).to == cat);
        CHECK(play_prompt(game, level).verb == Verb::accept);
        CHECK(play_prompt(game, level).verb == Verb::pay_debt);
    }
    SECTION("a hard bargain") {
        play_prompt(game, level);
        game.counter({.cash = 200}, {.deeds = {19}});
        CHECK(ask(game, level).action.verb == Verb::accept);
    }
    SECTION("the creditor") {
        game.offer(bob, {.deeds = {19}}, {.cash = 200});
        CHECK(ask(game, level).action.verb == Verb::reject);
    }
}

TEST_CASE("no bot counters a seat that is left in peace") {
    Scenario game{{.deeds = {{bob, {19}}}}};
    game.offer(bob, {.cash = 100}, {.deeds = {19}});
    CHECK(ask(game, GENERATE(Level::medium, Level::hard), {ann}).action.verb == Verb::reject);
}

TEST_CASE("no bot makes an offer to a seat that is left in peace") {
    const Level level = GENERATE(Level::medium, Level::hard, Level::baseline);
    Scenario game{swap_in_the_air(4)};
    game.land_on(free_parking);
    CHECK(ask(game, level, {cat}).action.verb == Verb::offer);
    CHECK(ask(game, level, {bob}).action.verb == Verb::end_turn);
}
