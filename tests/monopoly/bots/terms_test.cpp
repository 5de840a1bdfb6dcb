// "What would it take?"
#include <thread>

#include "core/pool.hpp"
#include "monopoly/bots/advice.hpp"
#include "monopoly/bots/bot_game.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using namespace parlor::monopoly::testing;

namespace {

Terms ask_bob(const Scenario& game, Level level, Bundle give, Bundle get) {
    return terms_for(game.rules(), game.state(), memory_of(game, bob), level, {ann, bob, give, get});
}

bool bob_accepts(Scenario game, Level level, const Offer& offer) {
    if (game.prompt() == Prompt::trade) {
        game.counter(offer.give, offer.get);
    } else {
        game.offer(bob, offer.give, offer.get);
    }
    return ask(game, level).action.verb == Verb::accept;
}

}  // namespace

TEST_CASE("a bot accepts the terms that it names, and not ten dollars less") {
    const Level level = GENERATE(Level::easy, Level::medium, Level::hard, Level::baseline);
    const auto [give, get] = GENERATE(table<Bundle, Bundle>({
        {{}, {.deeds = {5}}},
        {{.cash = 30}, {.deeds = {19}}},
        {{.deeds = {12}}, {.deeds = {19}}},
        {{.deeds = {24}}, {}},
    }));
    const Scenario game{{.cash = {{ann, 2500}}, .deeds = {{ann, {12, 16, 18, 24}}, {bob, {5, 19, 21, 23}}}}};
    const Terms terms = ask_bob(game, level, give, get);
    CAPTURE(level, give.deeds, get.deeds, terms.reason.id());
    REQUIRE(terms.offer);
    CHECK_FALSE(terms.reason.empty());
    CHECK(terms.offer->get.deeds == get.deeds);
    CHECK(bob_accepts(game, level, *terms.offer));

    Offer meaner = *terms.offer;
    if (meaner.give.cash > 0) {
        meaner.give.cash -= 10;
    } else {
        meaner.get.cash += 10;
    }
    if (game.allows_offer(bob, meaner.give, meaner.get)) CHECK_FALSE(bob_accepts(game, level, meaner));
}

TEST_CASE("Expert accepts the terms that it names") {
    const Scenario game{{.cash = {{ann, 2500}}, .deeds = {{ann, {12, 16, 18, 24}}, {bob, {5, 19, 21, 23}}}}};
    const Terms terms = ask_bob(game, Level::expert, {.deeds = {24}}, {.deeds = {19}});
    REQUIRE(terms.offer);
    CHECK(bob_accepts(game, Level::expert, *terms.offer));
}

TEST_CASE("a draft that is good enough is left as it is") {
    const Scenario game{{.deeds = {{bob, {12}}}}};
    CHECK(ask_bob(game, Level::medium, {.cash = 777}, {.deeds = {12}}).offer->give.cash == 777);
}

TEST_CASE("a bot names deeds that it wants when cash is not enough") {
    const Level level = GENERATE(Level::medium, Level::hard);
    const Scenario game{{.cash = {{ann, 20}}, .deeds = {{ann, {1, 24}}, {bob, {5, 21, 23}}}}};
    const Terms terms = ask_bob(game, level, {}, {.deeds = {5}});
    REQUIRE(terms.offer);
    CHECK(terms.offer->give.deeds == SquareSet{24});
    CHECK(bob_accepts(game, level, *terms.offer));
}

TEST_CASE("a bot names its terms for a counter too") {
    const Level level = GENERATE(Level::medium, Level::hard);
    Scenario game{{.deeds = {{bob, {5}}}}};
    game.offer(bob, {.cash = 10}, {.deeds = {5}});
    game.counter({.deeds = {5}}, {.cash = 1400});
    const Terms terms = ask_bob(game, level, {}, {.deeds = {5}});
    REQUIRE(terms.offer);
    CHECK(bob_accepts(game, level, *terms.offer));
}

TEST_CASE("a bot says why there are no terms") {
    const Scenario game{
        {.cash = {{ann, 50}}, .deeds = {{bob, oranges | dark_blues}}, .built = {{oranges, 1}}}};
    const auto [get, why] = GENERATE(table<Bundle, std::string>({
        {{.deeds = dark_blues}, "no_price_suits"},
        {{.deeds = {19}}, "trade_not_allowed"},
        {{.deeds = {5}}, "trade_not_allowed"},
        {{.cash = 10}, "names_no_goods"},
    }));
    const Terms terms = ask_bob(game, Level::hard, {}, get);
    CHECK_FALSE(terms.offer);
    CHECK(terms.reason.id() == why);
}

TEST_CASE("a question that is dropped stops the bot, which then names no terms") {
    const Scenario game{{.deeds = {{bob, {5}}}}};
    REQUIRE(ask_bob(game, Level::hard, {}, {.deeds = {5}}).offer);
    Terms terms;
    {
        Job<bool> question([&](const std::stop_token& stop) {
            while (!stop.stop_requested()) std::this_thread::yield();
            terms = terms_for(game.rules(), game.state(), memory_of(game, bob), Level::hard,
                              {ann, bob, {}, {.deeds = {5}}}, stop);
            return true;
        });
        CHECK_FALSE(question.ready());
    }
    CHECK_FALSE(terms.offer);
    CHECK(terms.reason.id() == "interrupted");
}
