// Lantern Quay's panels, with a host that answers later and goes on without them.
#include "app/monopoly/driver.hpp"
#include "app/online/party.hpp"
#include "guest/mirror.hpp"

using namespace parlor;
using namespace parlor::monopoly;
using app::no_faults;
using app::Party;

namespace {

constexpr std::string_view some_deeds =
    R"({"deeds": {"1": {"owner": 0}, "3": {"owner": 0}, "5": {"owner": 1}}})";

struct TwoAtTheQuay {
    explicit TwoAtTheQuay(Json settings = {{"speed", 100}}, std::string_view seats = "human,human")
        : party(deals.staged(seats, some_deeds), std::move(settings)) {}

    Party party;
    Driver& ada = party.join<Driver>("Ada");
    Driver& bo = party.join<Driver>("Bo");
};

}  // namespace

TEST_CASE_METHOD(TwoAtTheQuay, "a move that is on its way cannot be made again") {
    ada.click("roll");
    for (int press = 0; press < 3; ++press) {
        CHECK_FALSE(ada.can_click("roll"));
        ada.press(ui::Key::space);
        party.round();
    }
    party.settle();
    CHECK(party.session().progress().decisions == 1);
    CHECK_FALSE(ada.shows("too late"));
}

TEST_CASE_METHOD(TwoAtTheQuay, "clicks on one's own deeds wait their turn, and the buttons do not flicker") {
    for (const char* id : {"manage", "mortgage.1", "mortgage.1", "mortgage.3"}) ada.click(id);
    for (int round = 0; round < 20; ++round) {
        party.round();
        CHECK(ada.can_click("manager.close"));
        CHECK(ada.refusal("build.1").find("move") == std::string::npos);
    }
    CHECK(party.session().progress().decisions == 2);
    CHECK(ada.can_click("unmortgage.1"));
    CHECK(ada.can_click("unmortgage.3"));
    CHECK_FALSE(ada.shows("already"));
}

TEST_CASE_METHOD(TwoAtTheQuay,
                 "a draft survives chat, a pause and a lost link, and stays in sight as it is sent") {
    party.play(ada, {"trade", "trade.deed.5", "give.cash+100"});
    CHECK(ada.find("trade.terms") == nullptr);
    bo.shell.visit()->guest().say("Hello");
    party.play(ada, {"pause", "unpause"});
    party.settle();
    party.cable_of(ada).unplug();
    party.until([&] { return ada.shows("Connection lost, trying again"); });
    CHECK(ada.refusal("offer") == "You are not connected to the table.");
    party.cable_of(ada).plugged = true;

    party.play(ada, {"offer"});
    party.until([&] {
        REQUIRE(ada.shows("Ada gives"));
        return bo.can_click("reject");
    });
    CHECK(ada.state().waiting_for<task::Trade>()->offer.give.cash == 100);
    party.play(bo, {"reject"});
    party.settle();
    CHECK(ada.shows("No deal."));
}

TEST_CASE("a stand-in closes whatever was open, and plays until its person is back") {
    TwoAtTheQuay table(Json{{"speed", 100}, {"turn_seconds", 20}});
    auto& [party, ada, bo] = table;
    const std::string_view opener = GENERATE("manage", "trade", "resign");
    CHECK(ada.shows("Your move"));
    CHECK(bo.shows("Waiting for Ada"));
    party.play(ada, {opener});
    party.until([&] { return bo.shows("0:05"); }, 0.25F);

    party.until([&] { return ada.can_click("banner.back"); }, 0.25F);
    CHECK(ada.shows("A bot is playing for you"));
    party.until([&] {
        for (const char* id : {"manager.close", "offer", "confirm.yes", "roll", "buy", "end_turn"})
            REQUIRE(ada.find(id) == nullptr);
        return ada.state().turn == seat_at(1) || bo.shell.table().asked() != Seat::none;
    });
    party.play(ada, {"banner.back"});
    party.settle();
    CHECK(Party::room(bo).stand_ins.empty());
    CHECK_FALSE(ada.shows("A bot is playing for you"));
}

TEST_CASE_METHOD(TwoAtTheQuay, "undo is for one's own turn, and the other screen follows it") {
    CHECK(ada.refusal("undo").starts_with("You can take a move back only in your own turn"));
    party.play(ada, {"manage", "build.1", "manager.close"});
    party.settle();
    CHECK_FALSE(bo.can_click("undo"));
    CHECK(bo.shows("$1,450"));
    party.play(ada, {"undo"});
    party.settle();
    CHECK_FALSE(bo.shows("$1,450"));
    CHECK(ada.can_click("roll"));
}

TEST_CASE_METHOD(TwoAtTheQuay, "others see the deed that a person is asked about") {
    party.stage(R"(["roll", {"dice": [2, 4]}])");
    party.settle();
    CHECK(ada.can_click("buy"));
    CHECK(bo.shows("Deciding whether to buy"));
    CHECK(bo.layout_faults() == no_faults);
    party.until([&] { return bo.shell.idle(); });
}

TEST_CASE_METHOD(TwoAtTheQuay, "a card that nobody clicks is put away") {
    party.stage(R"(["roll", {"dice": [3, 4]}])");
    party.until([&] { return ada.can_click("continue"); });
    party.pass(3);
    CHECK(ada.can_click("continue"));
    party.pass(3);
    CHECK(ada.find("continue") == nullptr);
}

TEST_CASE_METHOD(TwoAtTheQuay, "a screen that is behind hurries, and one that is far behind skips") {
    const auto seconds_to_show = [&] {
        party.until([&] { return bo.shell.table().animating(); });
        float seconds = 0;
        for (; bo.shell.table().animating(); seconds += Party::round_seconds) party.round();
        return seconds;
    };
    // Each of these turns takes 2.2 seconds or more: the dice, and a walk to Just Visiting.
    party.stage(R"(["roll", {"dice": [4, 6]}, "end_turn", "roll", {"dice": [4, 6]}, "end_turn",
                    "roll", {"dice": [4, 6]}, "end_turn", "roll", {"dice": [4, 6]}, "end_turn"])");
    const float hurried = seconds_to_show();
    CHECK(hurried > 3);
    CHECK(hurried < 7);

    party.minimised = {&bo};
    party.rush(120);
    party.until([&] { return bo.shell.visit()->guest().game()->revision() == party.revision(); });
    party.minimised = {};
    party.round();
    CHECK_FALSE(bo.shell.table().animating());
    CHECK(bo.shell.table().status().steps == party.session().steps());
}

TEST_CASE_METHOD(TwoAtTheQuay, "the game runs on under every dialog") {
    const auto clicks =
        GENERATE(std::vector<std::string_view>{"menu"}, std::vector<std::string_view>{"menu", "help"});
    for (const std::string_view id : clicks) party.play(bo, {id});
    party.stage(R"(["roll", {"dice": [4, 6]}])");
    party.until([&] { return bo.shell.table().animating(); });
    CHECK_FALSE(bo.shell.idle());
    party.pass(4);
    CHECK_FALSE(bo.shell.table().animating());
}
