// Several people at one screen play in public, with their hands face down.
#include "app/catan/driver.hpp"
#include "catan/classic.hpp"
#include "parlor/catan/figures.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;

namespace {

std::unique_ptr<Session> three_friends(std::string_view hands, std::string_view steps) {
    return deals.staged("human,human,human", around_the_eight(R"("hands": )" + std::string(hands)), steps);
}

/// Clicks each in turn until the game is `done`, and returns how many clicks that took.
int clicks_until(Driver& driver, std::initializer_list<std::string_view> ids, const auto& done) {
    int clicks = 0;
    driver.settle();
    for (const std::string_view id : ids) {
        if (done()) break;
        driver.play({id});
        ++clicks;
    }
    CHECK(done());
    return clicks;
}

}  // namespace

TEST_CASE("a trade of one card for one takes two people four clicks in all") {
    Driver driver(three_friends("[[2,0,0,0,0],[0,0,0,1,0],[0,0,0,0,1]]", idle_roll));
    const auto traded = [&] {
        return driver.cards(0) == Cards{{1, 0, 0, 0, 1}} && driver.can_click("end_turn");
    };
    SECTION("with no hand shown") {
        CHECK(clicks_until(driver, {"trade", "give.brick", "get.ore", "accept.2"}, traded) == 4);
    }
    SECTION("from a hand that is shown") {
        CHECK(clicks_until(driver, {"curtain", "hand.brick", "get.ore", "accept.2"}, traded) == 4);
    }
    CHECK(driver.cards(2) == Cards::of(Resource::brick));
    CHECK(driver.can_click("curtain"));
}

TEST_CASE("a discard takes one click a card and one more") {
    Driver driver(three_friends("[[0,0,0,0,0],[5,3,0,0,0],[0,0,0,0,0]]", R"(["roll", {"dice": [3, 4]}])"));
    const auto discarded = [&] { return driver.cards(1) == Cards{{2, 2, 0, 0, 0}}; };
    SECTION("with no hand shown") {
        CHECK(clicks_until(driver,
                           {"discard.brick", "discard.brick", "discard.brick", "discard.lumber", "discard"},
                           discarded) == 5);
    }
    SECTION("from a hand that is shown") {
        CHECK(clicks_until(driver, {"curtain", "hand.brick", "hand.brick", "hand.brick", "hand.lumber"},
                           discarded) == 5);
    }
    CHECK_FALSE(driver.shows_picture("card_brick"));
    driver.click_target("hex.0,1");
    CHECK(driver.state().robber != driver.match().start().state.robber);
}

TEST_CASE("with a hand face down, a move that it cannot pay for is refused when it is tried") {
    Driver driver(three_friends("[[4,1,0,0,0],[0,0,0,0,1],[0,0,0,0,0]]", idle_roll));
    driver.settle();
    const State before = driver.state();
    SECTION("a city") {
        driver.click_pixel(driver.pixel_of(before.players[seat_at(0)].settlements.front()));
        CHECK(driver.shows("You lack the cards for a city."));
    }
    SECTION("a handshake") {
        driver.play({"trade", "give.wool", "get.ore", "accept.1"});
        CHECK(driver.shows("You do not hold those cards."));
        driver.play({"back"});
    }
    SECTION("two trades with the bank, of which it could pay one") {
        driver.play({"trade", "rate.brick", "rate.wool", "get.ore", "get.ore", "bank_trade"});
        CHECK(driver.shows("You do not hold those cards."));
        driver.play({"back"});
    }
    CHECK(driver.state() == before);
    driver.click_pixel(driver.pixel_of(road_sites(classic_grid(), before, seat_at(0)).front()));
    driver.settle();
    CHECK(driver.cards(0) == Cards::of(Resource::brick, 3));
    CHECK_FALSE(driver.shows("You lack"));
    CHECK(driver.can_click("curtain"));
}
