// Magpie Isle at an online table: answers and discards from everyone at once, and whose cards are in sight.
#include "app/catan/driver.hpp"
#include "app/online/party.hpp"

using namespace parlor;
using namespace parlor::catan;
using app::no_faults;
using app::Party;

namespace {

struct ThreeOnTheIsle {
    explicit ThreeOnTheIsle(std::string_view hands = "[[8,0,0,0,0],[0,0,0,8,0],[0,0,0,0,8]]",
                            Json settings = {{"speed", 100}})
        : party(deals.staged("human,human,human", around_the_eight(R"("hands": )" + std::string(hands))),
                std::move(settings)) {}

    void offer_brick_for_ore() {
        party.stage(idle_roll);
        party.play(ada, {"trade", "give.brick", "get.ore", "offer"});
        party.settle();
    }

    Party party;
    Driver& ada = party.join<Driver>("Ada");
    Driver& bo = party.join<Driver>("Bo");
    Driver& cy = party.join<Driver>("Cy");
};

constexpr std::string_view a_seven = R"(["roll", {"dice": [3, 4]}])";

}  // namespace

TEST_CASE_METHOD(ThreeOnTheIsle,
                 "an offer's maker sees answers as they come, and need not wait for them all") {
    auto& big = party.join<Driver>("");
    offer_brick_for_ore();
    CHECK(bo.can_click("counter.1"));
    CHECK_FALSE(ada.refusal("close_deal").empty());
    CHECK(big.shows("Waiting for 2 players"));

    cy.click("accept.2");
    party.until([&] {
        REQUIRE(cy.find("accept.2") == nullptr);
        return ada.can_click("confirm.2");
    });
    party.settle();
    CHECK(ada.state().prompt() == Prompt::trade);
    for (Driver* screen : {&ada, &bo, &cy, &big}) {
        CHECK(screen->shows("Accepts"));
        CHECK(screen->layout_faults() == no_faults);
    }

    party.play(bo, {"counter.1"});
    const bool confirms = GENERATE(true, false);
    party.play(ada, {confirms ? "close_deal" : "cancel"});
    party.settle();
    CHECK(ada.cards(0)[Resource::ore] == (confirms ? 1 : 0));
    CHECK(ada.state().prompt() == Prompt::main);
    CHECK(bo.find("send") == nullptr);
}

TEST_CASE_METHOD(ThreeOnTheIsle, "a counter in the making survives another's answer") {
    offer_brick_for_ore();
    party.play(cy, {"counter.2", "get.brick"});
    party.play(bo, {"reject.1"});
    for (int round = 0; round < 12; ++round) {
        party.round();
        CHECK(cy.can_click("send"));
    }
    party.play(cy, {"send"});
    party.play(ada, {"confirm.2"});
    party.settle();
    CHECK(ada.cards(2)[Resource::brick] == 2);
}

TEST_CASE_METHOD(ThreeOnTheIsle, "only a bot's offer that cannot be paid is declined ahead of its time") {
    party.play(cy, {"menu", "players", "player.2.auto_decline", "done"});
    party.stage(idle_roll);
    party.play(ada, {"trade", "give.brick", "get.grain", "offer"});
    party.settle();
    CHECK(cy.can_click("reject.2"));
    CHECK(cy.find("auto_decline") == nullptr);

    party.play(ada, {"menu", "players", "player.0.bot"});
    party.until([&] { return bo.shows("Declines"); });
    CHECK(ada.session().pending().seat == seat_at(1));
}

TEST_CASE_METHOD(ThreeOnTheIsle, "everyone discards at once, and nobody's picking is disturbed") {
    party.stage(a_seven);
    party.settle();
    party.play(bo, {"discard.grain", "discard.grain"});
    party.play(cy, {"discard.ore", "discard.ore", "discard.ore", "discard.ore", "discard"});
    party.settle();
    CHECK(cy.find("discard") == nullptr);
    CHECK(cy.shows("Waiting for 2 players"));

    party.play(ada, {"discard.brick", "discard.brick", "discard.brick", "discard.brick", "discard"});
    for (int round = 0; round < 20; ++round) {
        party.round();
        CHECK(bo.can_click("discard.grain"));
        CHECK(bo.shows("Pick 2 more"));
    }
    party.play(bo, {"discard.grain", "discard.grain", "discard"});
    party.settle();
    for (int seat = 0; seat < 3; ++seat) CHECK(ada.cards(seat).size() == 4);
    CHECK(ada.state().prompt() == Prompt::robber);
}

TEST_CASE("cards that were picked for a discard are forgotten once a stand-in has made it") {
    ThreeOnTheIsle table("[[8,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0]]", {{"speed", 100}, {"turn_seconds", 10}});
    auto& [party, ada, bo, cy] = table;
    party.stage(a_seven);
    party.play(ada, {"discard.brick"});
    party.until([&] { return ada.cards(0).size() == 4; }, 0.25F);
    party.play(ada, {"banner.back"});
    party.settle();
    // Escape would otherwise put the picked cards back, and not open the menu.
    ada.press(ui::Key::escape);
    CHECK(ada.can_click("resume"));
}

TEST_CASE_METHOD(ThreeOnTheIsle, "several trades with the bank are sent as one click made them") {
    party.stage(idle_roll);
    party.play(ada, {"trade", "rate.brick", "rate.brick", "get.ore", "get.wool", "bank_trade"});
    party.until([&] { return ada.can_click("end_turn"); });
    CHECK(ada.cards(0) == Cards::of(Resource::ore) + Cards::of(Resource::wool));
}

TEST_CASE_METHOD(ThreeOnTheIsle, "a screen with no seat shows no hand, and a lone player can cover theirs") {
    auto& big = party.join<Driver>("");
    CHECK(big.find("open_hands") == nullptr);
    for (const char* card : {"card_brick", "card_grain", "card_ore"}) CHECK_FALSE(big.shows_picture(card));

    CHECK(bo.shows_picture("card_grain"));
    party.play(bo, {"menu", "players", "curtains", "done"});
    party.round();
    CHECK_FALSE(bo.shows_picture("card_grain"));

    party.stage(R"(["roll", {"dice": [1, 1]}, "end_turn"])");
    party.settle();
    CHECK_FALSE(bo.shows_picture("card_grain"));
    party.play(bo, {"curtain"});
    CHECK(bo.shows_picture("card_grain"));
    party.play(bo, {"hide_hand"});
    CHECK_FALSE(bo.shows_picture("card_grain"));
}
