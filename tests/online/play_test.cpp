#include "online/limits.hpp"
#include "online/rig.hpp"
#include "support/catch.hpp"

namespace parlor::online {
namespace {

Json move(const char* type) {
    return {{"type", type}};
}

Json town(Json settings = Json::object()) {
    settings.update({{"game", "monopoly"}, {"seats", {"human", "human"}}});
    return settings;
}

/// Three people at the island, at a moment when the first may trade and each has a card.
struct Traders {
    Traders() {
        rig.play_until(peers, [&] {
            const Json sizes = maker.last("update")["state"]["hand_sizes"];
            return maker.prompt() == "main" && std::ranges::count(sizes, Json(0)) == 0 &&
                   wanted() != held(maker);
        });
        Json give = Json{0, 0, 0, 0, 0};
        Json get = give;
        give[held(maker)] = 1;
        get[wanted()] = 1;
        REQUIRE(maker.act({{"type", "offer"}, {"give", give}, {"get", get}}) == "ok");
    }

    static int held(const TestPeer& peer, int other_than = -1) {
        const Json hands = peer.last("update")["state"]["hands"];
        const Json hand = *std::ranges::find_if(hands, [](const Json& each) { return each.is_array(); });
        for (int kind = 0; kind < 5; ++kind) {
            if (hand[kind] > 0 && kind != other_than) return kind;
        }
        return other_than;
    }
    int wanted() const { return held(late, held(maker)); }

    Rig rig;
    std::vector<TestPeer*> peers =
        rig.seat({{"game", "catan"}, {"seats", {"human", "human", "human"}}}, {"Ada", "Bo", "Cy"}, "page");
    TestPeer& maker = *peers[0];
    TestPeer& next = *peers[1];
    TestPeer& late = *peers[2];
};

TEST_CASE("an action is stale once its question is closed") {
    Rig rig;
    const auto peers = rig.seat(town(), {"Ada", "Bo"});
    CHECK(peers[1]->act(move("roll")) == "not_your_move");
    CHECK(peers[0]->attempt("act", {{"revision", 1}, {"action", move("roll")}}) == "stale");
    CHECK(peers[0]->attempt("act", {{"revision", 0}, {"seat", 1}, {"action", move("roll")}}) ==
          "not_your_seat");
    CHECK(rig.join({{"watch", true}}).act(move("roll")) == "not_your_seat");
    CHECK(peers[0]->act(move("roll")) == "ok");
    CHECK(peers[0]->attempt("act", {{"revision", 0}, {"action", move("roll")}}) == "stale");
}

TEST_CASE("early answers are held, shown, and played in order") {
    Traders table;
    const int offered = table.maker.revision();
    CHECK(table.late.prompt() == "trade");
    CHECK(table.late.act(move("accept")) == "ok");
    CHECK(table.maker.revision() == offered);
    CHECK(table.maker.last("waiting")["early"] == Json{{{"seat", 2}, {"action", move("accept")}}});
    CHECK(table.late.act(move("reject")) == "stale");

    CHECK(table.next.act(move("reject")) == "ok");
    CHECK(table.maker.revision() == offered + 2);
    CHECK(table.maker.prompt() == "confirm");
    const std::vector<Json> updates = table.late.all("update");
    CHECK(updates[updates.size() - 2]["actions"].empty());
}

TEST_CASE("a question that is asked of several stays open while the others answer") {
    Traders table;
    const int offered = table.maker.revision();
    CHECK(table.next.act(move("reject")) == "ok");
    CHECK(table.late.attempt("act", {{"revision", offered}, {"action", move("accept")}}) == "ok");
    CHECK(table.maker.attempt(
              "act", {{"revision", offered}, {"action", {{"type", "confirm"}, {"with", 2}}}}) == "ok");
}

TEST_CASE("a held answer outlives the host program") {
    Traders table;
    CHECK(table.late.act(move("accept")) == "ok");
    table.rig.restart();
    CHECK(table.rig.come_back(table.late).actions().empty());
    TestPeer& next = table.rig.come_back(table.next);
    CHECK(next.act(move("reject")) == "ok");
    CHECK(next.last("update")["state"]["pending"]["answers"][0]["seat"] == 2);
}

TEST_CASE("an offer's maker need not wait for every answer") {
    Traders table;
    const int offered = table.maker.revision();
    CHECK(table.maker.act({{"type", "confirm"}, {"with", 2}}) != "ok");
    CHECK(table.maker.act(move("end_turn")) == "not_your_move");
    CHECK(table.maker.revision() == offered);

    SECTION("to trade") {
        CHECK(table.late.act(move("accept")) == "ok");
        CHECK(table.maker.act({{"type", "confirm"}, {"with", 2}}) == "ok");
        CHECK(table.maker.last("update")["events"][0]["type"] == "traded");
    }
    SECTION("to withdraw it") {
        CHECK(table.maker.act(move("cancel")) == "ok");
    }
    CHECK(table.maker.prompt() == "main");
    CHECK(table.next.attempt("act", {{"revision", offered}, {"action", move("reject")}}) == "stale");
}

TEST_CASE("a person's offer is not declined unasked, since that would let them count a hand") {
    Traders table;
    table.next.must("switch", {{"name", "auto_decline"}, {"on", true}});
    REQUIRE(table.maker.act(move("cancel")) == "ok");
    Json give{0, 0, 0, 0, 0};
    Json get = give;
    give[Traders::held(table.maker)] = 1;
    get[table.wanted()] = 19;
    REQUIRE(table.maker.act({{"type", "offer"}, {"give", give}, {"get", get}}) == "ok");
    CHECK(table.next.prompt() == "trade");
}

TEST_CASE("a join in a long game is told the same as those who were there") {
    Rig rig;
    TestPeer& ada = *rig.seat({{"game", "catan"}, {"seats", {"human", "human"}}}, {"Ada", "Bo"})[0];
    while (ada.revision() < 520) {
        REQUIRE(ada.act(ada.actions()[ada.revision() % 40]) == "ok");
        rig.pass(0.1);
        ada.must("undo", {{"revision", ada.revision()}});
    }
    const std::vector<Json> told = ada.all("update");
    for (const int after : {510, 511, 512, 513})
        CHECK(rig.come_back(ada, {{"after", after}}).all("update") ==
              std::vector(told.begin() + after + 1, told.end()));
    const TestPeer& current = rig.come_back(ada, {{"after", 520}});
    CHECK(current.all("update").empty());
    CHECK(current.heard.front()["actions"] == told.back()["actions"]);
}

TEST_CASE("undo stays within one's own turn, and is a revision of its own") {
    Rig rig;
    const auto peers = rig.seat({{"game", "catan"}, {"seats", {"human", "human"}}}, {"Ada", "Bo"});
    TestPeer& ada = *peers[0];
    const Json before = ada.last("update");
    REQUIRE(ada.act(ada.actions()[0]) == "ok");
    CHECK(peers[1]->attempt("undo", {{"revision", 1}}) == "cannot_undo");
    CHECK(ada.attempt("undo", {{"revision", 0}}) == "stale");
    ada.must("undo", {{"revision", 1}});
    CHECK(peers[1]->last("update")["undone"] == 0);
    CHECK(ada.revision() == 2);
    CHECK(ada.last("update")["state"] == before["state"]);

    REQUIRE(ada.act(ada.actions()[5]) == "ok");
    REQUIRE(ada.act(ada.actions()[0]) == "ok");
    CHECK(ada.attempt("undo", {{"revision", ada.revision()}}) == "cannot_undo");

    rig.restart();
    CHECK(rig.come_back(ada, {{"after", -1}}).all("update") == ada.all("update"));
}

TEST_CASE("a bot stands in after the grace, until the player is back") {
    Rig rig;
    const auto peers = rig.seat(town({{"grace_seconds", 30}}), {"Ada", "Bo"});
    TestPeer& bo = *peers[1];
    rig.drop(*peers[0]);
    rig.pass(29.9);
    CHECK(bo.last("room")["stand_ins"].empty());
    rig.pass(0.2);
    CHECK(bo.last("room")["stand_ins"] == Json{0});
    rig.work_until([&] { return !bo.actions().empty(); });

    TestPeer& ada = rig.come_back(*peers[0]);
    CHECK(bo.last("room")["stand_ins"].empty());
    CHECK(bo.last("chat")["text"] == "Ada is back.");
    rig.play_until({&bo}, [&] { return !ada.actions().empty(); });
}

TEST_CASE("no clock runs while only watchers are there") {
    Rig rig;
    const auto peers =
        rig.seat(town({{"turn_seconds", 20}, {"options", {{"time_limit", 1}}}}), {"Ada", "Bo"});
    const TestPeer& screen = rig.join({{"watch", true}});
    rig.pass(5);
    rig.drop(*peers[0]);
    rig.drop(*peers[1]);
    rig.pass(3'600);
    CHECK(screen.last("room")["waiting"] == true);
    CHECK(screen.revision() == 0);

    const TestPeer& bo = rig.come_back(*peers[1], {{"view", "page"}});
    CHECK(bo.last("waiting")["seats"][0]["seconds"].get<double>() == Approx(15));
    CHECK(bo.last("waiting")["seconds_left"] == 55);
    CHECK(bo.last("room")["stand_ins"].empty());
}

TEST_CASE("the turn clock gives a slow seat to a bot, and any move takes it back") {
    Rig rig;
    const auto peers = rig.seat(town({{"turn_seconds", 10}}), {"Ada", "Bo"});
    TestPeer& ada = *peers[0];
    rig.pass(9);
    ada.must("set", {{"paused", true}});
    rig.pass(100);
    CHECK(ada.act(move("roll")) == "paused");
    ada.must("set", {{"paused", false}});
    rig.pass(0.9);
    CHECK(ada.last("room")["stand_ins"].empty());
    rig.pass(0.2);
    CHECK(ada.last("room")["stand_ins"] == Json{0});
    rig.work_until([&] { return !peers[1]->actions().empty(); });
    CHECK(ada.attempt("act", {{"revision", 0}, {"action", move("roll")}}) == "stale");
    CHECK(ada.last("room")["stand_ins"].empty());
}

TEST_CASE("time is called without closing the open question") {
    Rig rig;
    TestPeer& ada = *rig.seat(town({{"options", {{"time_limit", 1}}}}), {"Ada", "Bo"})[0];
    rig.pass(61);
    CHECK(ada.last("update")["events"][0]["type"] == "time_called");
    rig.restart();
    TestPeer& again = rig.come_back(ada);
    CHECK(again.last("update")["state"]["seconds_left"] == 0);
    CHECK(again.attempt("act", {{"revision", 0}, {"action", move("roll")}}) == "ok");
}

TEST_CASE("a paced table lets each step be shown before its own next one") {
    Rig rig;
    TestPeer& watcher = rig.connect();
    rig.code = watcher.must(
        "create",
        {{"protocol", 1}, {"game", "monopoly"}, {"seats", {"easy", "easy"}}, {"speed", 100}})["table"];
    watcher.must("join", {{"protocol", 1}, {"table", rig.code}, {"watch", true}, {"view", "steps"}});
    rig.work_until([&] { return watcher.last("update").contains("throw"); });
    const int thrown = watcher.revision();
    const double seconds = watcher.last("update")["seconds"];
    CHECK(seconds > 0.5);
    rig.pass(seconds - 0.01);
    CHECK(watcher.revision() == thrown);
    rig.pass(0.02);
    rig.work_until([&] { return watcher.revision() > thrown; });
}

TEST_CASE("hints are given only where the table allows them") {
    Rig rig;
    const auto peers = rig.seat({{"game", "catan"}, {"seats", {"human", "human"}}}, {"Ada", "Bo"}, "page");
    CHECK(peers[0]->attempt("hint") == "not_allowed");
    peers[0]->must("set", {{"hints", true}});
    CHECK(peers[1]->attempt("hint") == "not_your_move");
    peers[0]->must("hint");
    rig.work_until([&] { return !peers[0]->all("hint").empty(); });
    const Json hint = peers[0]->last("hint");
    CHECK(!hint["text"].get<std::string>().empty());
    CHECK(hint["moves"].size() <= most_hinted_moves);
    for (const auto& [key, value] : hint["moves"].at(0).items()) CHECK(hint[key] == value);
    for (const Json& each : hint["moves"]) {
        CHECK(peers[0]->must("check", {{"action", each["action"]}})["refusal"].is_null());
        CHECK(each["chance"].get<double>() <= hint["chance"].get<double>());
        CHECK(!each["text"].get<std::string>().empty());
    }
    CHECK(peers[0]->must("check", {{"action", move("roll")}})["refusal"].is_string());
    CHECK(peers[1]->all("hint").empty());
}

TEST_CASE("a seat has one hint worked out at a time, and only so many, on whatever connection") {
    Rig rig;
    TestPeer* ada =
        rig.seat({{"game", "monopoly"}, {"seats", {"human", "human"}}, {"hints", true}}, {"Ada", "Bo"})
            .front();
    for (int asked = 0; asked < hint_rate.at_once; ++asked) {
        ada = &rig.come_back(*ada);
        for (int again = 0; again < 3; ++again) ada->must("hint");
    }
    ada = &rig.come_back(*ada);
    CHECK(ada->attempt("hint") == "rate_limited");
    rig.pass(1 / hint_rate.a_second);
    CHECK(ada->attempt("hint") == "ok");
}

TEST_CASE("the host bids for a seat up to its limit") {
    Rig rig;
    const auto peers = rig.seat(town({{"options", {{"auctions", true}}}}), {"Ada", "Bo"});
    CHECK(peers[0]->attempt("order", {{"limit", 50}}) == "not_allowed");
    rig.play_until(peers, [&] { return peers[0]->prompt() == "bid" || peers[1]->prompt() == "bid"; });
    const std::size_t first = peers[0]->prompt() == "bid" ? 0 : 1;
    TestPeer& rival = *peers[1 - first];
    peers[first]->must("order", {{"limit", 50}});
    CHECK(rival.act({{"type", "bid"}, {"amount", 45}}) == "ok");
    CHECK(rival.last("update")["state"]["pending"]["high_bid"] == 50);
    CHECK(rival.act({{"type", "bid"}, {"amount", 51}}) == "ok");
    CHECK(rival.prompt() != "bid");
}

TEST_CASE("a finished game is replayed with every hand in sight") {
    Traders table;
    CHECK(table.next.attempt("replay") == "not_over");
    table.maker.must("end");
    const Json outline = table.next.must("replay");
    CHECK(outline["turns"].size() > 3);
    const Json state =
        table.next.must("replay", {{"step", outline["steps"].get<int>() - 1}})["update"]["state"];
    CHECK(state["hands"][0] == table.maker.last("update")["state"]["hands"][0]);
    CHECK(state["pending"]["prompt"] == "trade");
}

TEST_CASE("a client that does not read is sent nothing more, and then misses nothing") {
    Rig rig;
    const auto peers = rig.seat(town(), {"Ada", "Bo"});
    TestPeer& slow = rig.join({{"watch", true}});
    const TestPeer& quick = rig.join({{"watch", true}});
    slow.blocked = true;
    rig.play_until(peers, [&] { return quick.revision() > 80; });
    CHECK(slow.revision() == 0);
    slow.blocked = false;
    rig.lounge().on_drained(slow);
    rig.run();
    CHECK(slow.all("update") == quick.all("update"));
}

}  // namespace
}  // namespace parlor::online
