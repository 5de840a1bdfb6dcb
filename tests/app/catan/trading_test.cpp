// Trades with the bank, with bots and among people.
#include "app/catan/driver.hpp"
#include "support/catch.hpp"

using namespace parlor;
using namespace parlor::catan;
using app::no_faults;

namespace {

/// What lies on the felt, from the left, as the pointer is told it.
std::vector<std::string> sides_of_the_deal(Driver& driver) {
    driver.settle();
    std::vector<std::string> all;
    for (const ui::Label& label : std::vector(ui::drawn(driver.shell.kit()).labels)) {
        if (label.text != "Gives" && label.text != "Wants" && !label.text.starts_with("You g")) continue;
        driver.point_at(label.rect.centre() + glm::vec2{0, 45});
        all.push_back(label.text + " " + ui::drawn(driver.shell.kit()).labels.back().text);
    }
    return all;
}

}  // namespace

TEST_CASE("the trade panel makes several trades with the bank at once, and explains the rate") {
    Driver driver(deals.staged(
        "human,easy,easy", around_the_eight(R"("hands": [[4,0,5,0,0],[0,0,0,0,0],[0,0,0,0,0]])"), idle_roll));
    driver.settle();
    driver.play({"hand.wool", "get.ore"});
    CHECK(driver.refusal("bank_trade") == "The bank wants 4 wool for each card.");
    driver.play({"rate.wool", "rate.brick"});
    CHECK(driver.refusal("bank_trade") == "That buys 2 cards from the bank.");
    CHECK(driver.shows("This pays for nothing new yet."));
    driver.play({"get.grain"});
    CHECK(driver.shows("This pays for a Fortune card."));
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"bank_trade"});
    CHECK(driver.cards(0) == Cards{{0, 0, 1, 1, 1}});
}

TEST_CASE("people answer an offer together, in any order, with no hand up") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,1,0],[0,0,0,0,1]])"),
                               idle_roll));
    driver.settle();
    if (GENERATE(false, true)) driver.put_mouse_away();
    driver.play({"trade", "give.brick", "get.ore", "offer"});
    CHECK(driver.find("curtain") == nullptr);
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"accept.2", "counter.1", "give.ore.less", "give.grain", "get.brick", "send"});
    CHECK(driver.shows("Counters"));
    CHECK(driver.shows("Accepts"));
    CHECK(driver.refusal("close_deal") == "Choose whom to trade with.");
    CHECK(driver.layout_faults() == no_faults);
    driver.play({"confirm.1"});
    CHECK(driver.cards(0) == Cards::of(Resource::grain));
    CHECK(driver.cards(1) == Cards::of(Resource::brick, 2));
    CHECK(driver.can_click("end_turn"));
}

TEST_CASE("an offer is closed or withdrawn without waiting for the rest") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,0,1],[0,0,0,0,1]])"),
                               idle_roll));
    driver.settle();
    driver.play({"trade", "give.brick", "get.ore", "offer"});
    const int taker = GENERATE(1, 2);
    driver.play({"accept." + std::to_string(taker)});
    REQUIRE(driver.state().prompt() == Prompt::trade);
    const bool closes = GENERATE(true, false);
    driver.play({closes ? "close_deal" : "cancel"});
    CHECK(driver.state().prompt() == Prompt::main);
    CHECK(driver.cards(taker) == Cards::of(closes ? Resource::brick : Resource::ore));
    CHECK(driver.cards(3 - taker) == Cards::of(Resource::ore));
}

TEST_CASE("people fill in an offer of any card, and its maker chooses") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[1,1,0,0,0],[0,0,0,0,1],[0,0,0,0,1]])"),
                               idle_roll));
    driver.settle();
    driver.play({"trade", "give.any", "get.ore"});
    CHECK_FALSE(driver.can_click("get.any"));
    CHECK_FALSE(driver.can_click("accept.1"));
    driver.play({"offer", "accept.1"});
    CHECK_FALSE(driver.can_click("send"));
    driver.play({"get.brick", "send", "accept.2", "get.lumber", "send", "confirm.2"});
    CHECK(driver.cards(0) == Cards{{1, 0, 0, 0, 1}});
    CHECK(driver.log_tells("offers any card for 1 ore."));
}

TEST_CASE("a bot names the card that it would give, or says why it will not trade") {
    Driver driver(deals.staged("human,medium,medium",
                               around_the_eight(R"("hands": [[0,0,0,1,1],[0,0,5,0,0],[0,0,0,0,0]])"),
                               idle_roll));
    driver.settle();
    driver.play({"hand.grain", "hand.ore", "get.any", "offer"});
    CHECK(driver.shows("That trade is not a good fit right now."));
    CHECK(driver.find("confirm.2") == nullptr);
    driver.play({"close_deal"});
    CHECK(driver.cards(0) == Cards::of(Resource::wool));
}

TEST_CASE("an offer is laid out from its maker's side, or from that of a party who has the screen") {
    const auto countered = [](const char* seats) {
        return deals.staged(seats, around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,0,1],[0,0,0,1,0]])"),
                            R"(["roll", {"dice": [1, 1]},
                                {"type": "offer", "give": [1,0,0,0,0], "get": [0,0,0,1,0]},
                                {"type": "counter", "give": [0,0,0,0,1], "get": [2,0,0,0,0]}])");
    };
    using Sides = std::vector<std::string>;
    SECTION("with every hand face down, and then for the offerer") {
        Driver driver(countered("human,human,human"));
        CHECK(sides_of_the_deal(driver) == Sides{"Gives 1 brick", "Wants 1 grain"});
        CHECK(driver.log_tells("counters with 1 ore for 2 brick"));
        driver.play({"reject.2", "curtain"});
        CHECK(sides_of_the_deal(driver) == Sides{"You give 1 brick", "You get 1 grain"});
    }
    SECTION("for a lone person, whom Enter does not make accept") {
        Driver driver(countered("easy,easy,human"));
        CHECK(sides_of_the_deal(driver) == Sides{"You give 1 grain", "You get 1 brick"});
        driver.press(ui::Key::enter);
        driver.settle();
        CHECK(driver.can_click("accept.2"));
    }
}

TEST_CASE("a person can have offers that they cannot pay declined for them") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,1,0],[0,0,0,0,0]])"),
                               idle_roll));
    driver.settle();
    driver.play({"menu", "players", "curtains", "player.1.auto_decline", "player.2.auto_decline", "done"});
    driver.play({"trade", "give.brick", "get.ore", "offer"});
    CHECK(driver.shows("No deal"));
    driver.play({"get.ore.less", "get.grain"});
    CHECK_FALSE(driver.shows("No deal"));
    driver.play({"offer"});
    CHECK(driver.state().prompt() == Prompt::trade);
    CHECK(driver.can_click("accept.1"));
}

TEST_CASE("the keys answer for the person who is lit, and no other") {
    Driver driver(deals.staged("human,easy,human",
                               around_the_eight(R"("hands": [[0,0,0,0,1],[2,0,0,0,0],[0,0,0,0,1]])"),
                               R"(["roll", {"dice": [1, 1]}, "end_turn", "roll", {"dice": [1, 1]},
                                   {"type": "offer", "give": [1,0,0,0,0], "get": [0,0,0,0,1]}])"));
    driver.settle();
    REQUIRE(driver.session().pending().seat == seat_at(2));
    driver.press(ui::Key::y);
    driver.settle();
    CHECK(driver.state().bargain.willing == SeatSet{seat_at(2)});
    CHECK(driver.can_click("accept.0"));
}

TEST_CASE("nobody can close with a person who accepted without the cards") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,0,1],[0,0,0,1,0]])"),
                               idle_roll));
    driver.settle();
    driver.play({"trade", "give.brick", "get.ore", "offer", "accept.2"});
    CHECK(driver.find("confirm.2") == nullptr);
    CHECK(driver.shows("Declines"));
    driver.play({"accept.1", "close_deal"});
    CHECK(driver.cards(1) == Cards::of(Resource::brick));
}

TEST_CASE("an offer to one person can be withdrawn before they answer") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,0,1],[0,0,0,1,0]])"),
                               R"(["roll", {"dice": [1, 1]},
                                   {"type": "offer", "give": [1,0,0,0,0], "get": [0,0,0,0,1], "to": [1]}])"));
    driver.settle();
    driver.play({"cancel"});
    CHECK(driver.state().prompt() == Prompt::main);
    CHECK(driver.cards(1) == Cards::of(Resource::ore));
}

TEST_CASE("the right click that hides a hand does not also withdraw the offer") {
    Driver driver(deals.staged("human,human,human",
                               around_the_eight(R"("hands": [[2,0,0,0,0],[0,0,0,0,1],[0,0,0,1,0]])"),
                               R"(["roll", {"dice": [1, 1]},
                                   {"type": "offer", "give": [1,0,0,0,0], "get": [0,0,0,0,1], "to": [1]}, "accept"])"));
    driver.settle();
    driver.show_hand();
    driver.send({ui::PointerMoved{{600, 300}}, ui::ButtonChanged{ui::Button::right, true},
                 ui::ButtonChanged{ui::Button::right, false}});
    driver.settle();
    CHECK(driver.find("hide_hand") == nullptr);
    CHECK(driver.state().prompt() == Prompt::confirm);
}
